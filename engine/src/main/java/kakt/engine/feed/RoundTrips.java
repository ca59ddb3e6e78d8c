package kakt.engine.feed;

import kakt.engine.turn.Departure;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Order;

/**
 * Bounds a source's one-way delay by its longest recent round trip. A slow trip counts for some seconds; only two in a
 * row count until the next is measured.
 */
final class RoundTrips {
    private static final long UNMEASURED_MILLIS = 50;
    private static final long SHORTEST_MILLIS = 10;
    private static final long LONGEST_MILLIS = 2_000;
    private static final double HALF_LIFE_MILLIS = 2_000;
    private static final long FIRST_PAUSE_MILLIS = 1_000;
    private static final int MOST_TIMINGS = 6;
    private static final long LEAST_PATIENCE_MILLIS = 10_000;
    private static final int PATIENCE_IN_DELAYS = 4;

    private final Turn turn;
    private final Feed feed;
    private long latestMillis = UNMEASURED_MILLIS;
    private long lastingMillis = UNMEASURED_MILLIS;
    private long measured;
    private long slowInARow;
    private double peakMillis;
    private long peakAtMillis;

    RoundTrips(Turn turn, Feed feed) {
        this.feed = feed;
        this.turn = turn;
    }

    void took(long millis) {
        peakMillis = Math.max((double) Math.min(millis, LONGEST_MILLIS), fadedPeakMillis());
        peakAtMillis = turn.nowMillis();
        lastingMillis = measured++ == 0 ? millis : Math.min(millis, latestMillis);
        latestMillis = millis;
        slowInARow = lastingMillis > SHORTEST_MILLIS ? slowInARow + 1 : 0;
    }

    /**
     * A trip is often slow only because one end has just started or is busy, so a slow link is timed again a few times.
     * A long heartbeat suggests a metered link, which is timed again only once.
     */
    boolean wantsTiming() {
        return slowInARow > 0
                && slowInARow <= (feed.spec().beatMillis() > Order.DEFAULT_BEAT_MILLIS ? 1 : MOST_TIMINGS)
                && !feed.isRelay()
                && turn.settings().maxDelayMillis() == null;
    }

    /** How long to wait for that; it doubles each time. */
    long pauseMillis() {
        return FIRST_PAUSE_MILLIS << (slowInARow - 1);
    }

    long delayMillis() {
        long longest = Math.max(lastingMillis, (long) Math.ceil(fadedPeakMillis()));
        return Math.max(SHORTEST_MILLIS, Math.min(LONGEST_MILLIS, longest));
    }

    /** Whether the source has had ample time to obey what left then. */
    boolean isOverdue(Departure departure) {
        long patienceMillis =
                Math.max(LEAST_PATIENCE_MILLIS, PATIENCE_IN_DELAYS * Math.max(latestMillis, feed.delayMillis()));
        return turn.settings().watchesSilence() && departure.wasOver(patienceMillis, turn.nowMillis());
    }

    private double fadedPeakMillis() {
        return peakMillis == 0 ? 0 : peakMillis * Math.pow(0.5, (turn.nowMillis() - peakAtMillis) / HALF_LIFE_MILLIS);
    }
}
