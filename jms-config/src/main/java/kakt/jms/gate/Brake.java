package kakt.jms.gate;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * Slows senders to the aggregator's pace, by holding the thread that carries a sender's message. That works in every
 * protocol; the broker's own flow control looks only at the address that was sent to, and STOMP has none. The pause is
 * in proportion to the message's weight, so a sender that has little to say hardly feels it. Thread-safe.
 */
final class Brake {
    /** What the broker keeps for a message, beside its bytes. */
    static final long OVERHEAD_BYTES = 700;

    static final long FREE_BACKLOG_BYTES = 16L << 20;
    static final long FULL_BACKLOG_BYTES = 1L << 30;
    private static final double FIRST_BYTES_PER_SECOND = 32 << 20;
    private static final double BACKLOG_THAT_HALVES_THE_RATE = 8 << 20;

    /** Well within the time that clients wait for an answer. */
    private static final double LONGEST_PAUSE_SECONDS = 10;

    private static final long LOOK_AGAIN_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** Half of the broker's stock pool of threads; delivering the backlog needs the others. */
    private static final int MOST_THREADS_HELD = 16;

    private final Semaphore threads = new Semaphore(MOST_THREADS_HELD);
    private final LongSupplier backlogBytes;

    Brake(LongSupplier backlogBytes) {
        this.backlogBytes = backlogBytes;
    }

    static long pauseNanos(long backlogBytes, long messageBytes) {
        if (backlogBytes <= FREE_BACKLOG_BYTES) {
            return 0;
        }
        double halvings = (backlogBytes - FREE_BACKLOG_BYTES) / BACKLOG_THAT_HALVES_THE_RATE;
        double seconds = (messageBytes + OVERHEAD_BYTES) * Math.pow(2, halvings) / FIRST_BYTES_PER_SECOND;
        return (long) (Math.min(seconds, LONGEST_PAUSE_SECONDS) * 1e9);
    }

    /**
     * Returns when the message may go on.
     *
     * @throws IllegalStateException if the backlog is full; the broker passes that on to the sender
     */
    void await(long messageBytes) {
        if (backlogBytes.getAsLong() > FREE_BACKLOG_BYTES && threads.tryAcquire()) {
            try {
                pause(messageBytes);
            } finally {
                threads.release();
            }
        }
        if (backlogBytes.getAsLong() > FULL_BACKLOG_BYTES) {
            throw new IllegalStateException(
                    "Kakt has a backlog of over " + (FULL_BACKLOG_BYTES >> 20) + " MiB; send this again later");
        }
    }

    /** It ends early if the backlog shrinks. */
    private void pause(long messageBytes) {
        long startNanos = System.nanoTime();
        long leftNanos = pauseNanos(backlogBytes.getAsLong(), messageBytes);
        while (leftNanos > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(Math.min(leftNanos, LOOK_AGAIN_NANOS));
            leftNanos = pauseNanos(backlogBytes.getAsLong(), messageBytes) - (System.nanoTime() - startNanos);
        }
    }
}
