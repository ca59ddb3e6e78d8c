package kakt.traces.replay;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;

/** Decides when each time stamp of one playing is due. */
@FunctionalInterface
public interface Pace {
    /** Everything is due at once. */
    Pace NONE = timeMs -> {};

    /** Returns when the stamp is due. */
    void await(long timeMs);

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
            public void await(long timeMs) {
                if (!started) {
                    started = true;
                    firstMs = timeMs;
                    startNanos = System.nanoTime();
                }
                long dueNanos = (long) ((timeMs - firstMs) * 1e6 / speed);
                for (long left; (left = dueNanos - (System.nanoTime() - startNanos)) > 0; ) {
                    LockSupport.parkNanos(left);
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException("the replay was interrupted");
                    }
                }
            }
        };
    }
}
