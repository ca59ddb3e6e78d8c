package kakt.traces.replay;

/** Decides when each time stamp of one playing is due. */
@FunctionalInterface
public interface Pace {
    /** Everything is due at once. */
    Pace NONE = timeMs -> 0;

    /** How long until the stamp is due; zero or less if it is. */
    long nanosUntil(long timeMs);

    /** The trace's time now, for a pace that has a clock. */
    default long nowMs() {
        return Long.MIN_VALUE;
    }

    /** Runs so many times faster than the trace, from its first stamp. A late stamp does not delay later ones. */
    static Pace times(double speed) {
        if (!(speed > 0) || Double.isInfinite(speed)) {
            throw new IllegalArgumentException("the speed must be a positive number, not " + speed);
        }
        return new Pace() {
            private boolean started;
            private long firstMs;
            private long startNanos;

            @Override
            public long nanosUntil(long timeMs) {
                if (!started) {
                    started = true;
                    firstMs = timeMs;
                    startNanos = System.nanoTime();
                }
                return (long) ((timeMs - firstMs) * 1e6 / speed) - (System.nanoTime() - startNanos);
            }

            @Override
            public long nowMs() {
                return firstMs + (long) ((System.nanoTime() - startNanos) * speed / 1e6);
            }
        };
    }
}
