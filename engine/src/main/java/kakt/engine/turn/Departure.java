package kakt.engine.turn;

/**
 * When something really left the aggregator. Its own time is that at which events were queued, so under a backlog
 * it runs behind; only the next tick tells by how much. Waiting for an answer starts here, or lag would pass for a
 * dead source.
 */
public final class Departure {
    private long byMillis = Turn.NEVER;
    private long lagMillis;

    Departure() {}

    public boolean wasOver(long agoMillis, long nowMillis) {
        return byMillis < nowMillis - agoMillis;
    }

    /** About how far the aggregator's time ran behind; zero until the next tick. */
    public long lagMillis() {
        return lagMillis;
    }

    void wasBefore(long tickMillis, long tickLagMillis) {
        byMillis = tickMillis + tickLagMillis;
        lagMillis = tickLagMillis;
    }
}
