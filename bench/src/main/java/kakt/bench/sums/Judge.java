package kakt.bench.sums;

/** Watches a {@link Book} in one thread. It is made with a listener, which hears at once of sums that open above their limit. */
public interface Judge extends AutoCloseable {
    /** Hears of each crossing, with the time of the update that made it; that of the opening is 0. */
    @FunctionalInterface
    interface Listener {
        void crossed(int sum, boolean firing, long time);
    }

    void update(int item, double value, long time);

    /**
     * Takes a run of updates, each one later than the last. Every judge has its own copy of this loop, so that the JIT
     * compiles each for one class and no contestant pays for the others.
     */
    void updateAll(int[] items, double[] values, int from, int to, long firstTime);

    @Override
    default void close() {}
}
