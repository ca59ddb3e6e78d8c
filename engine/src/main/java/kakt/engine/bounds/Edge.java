package kakt.engine.bounds;

/** The least and the most that a value can be now, and between them the value nearest to the one last heard. */
public enum Edge {
    LOW,
    KNOWN,
    HIGH;

    public Edge opposite() {
        return pick(HIGH, KNOWN, LOW);
    }

    /** Java 17 compiles this away for a constant edge, which it cannot do with a switch. */
    <T> T pick(T low, T known, T high) {
        return this == LOW ? low : this == HIGH ? high : known;
    }

    double pick(double low, double known, double high) {
        return this == LOW ? low : this == HIGH ? high : known;
    }
}
