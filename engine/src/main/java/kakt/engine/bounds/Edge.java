package kakt.engine.bounds;

/** The least and the most that a value can be now, and between them the value nearest to the one last heard. */
public enum Edge {
    LOW,
    KNOWN,
    HIGH;

    public Edge opposite() {
        return switch (this) {
            case LOW -> HIGH;
            case KNOWN -> KNOWN;
            case HIGH -> LOW;
        };
    }
}
