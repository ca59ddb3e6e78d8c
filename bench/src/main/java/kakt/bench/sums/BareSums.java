package kakt.bench.sums;

/** The least that a judge who looks at every update can do: add its change to each sum, and compare. */
public final class BareSums implements Judge {
    private final Fanout fanout;
    private final Listener listener;
    private final long[] latest;
    private final long[] excess;

    public BareSums(Book book, Listener listener) {
        this.listener = listener;
        fanout = new Fanout(book);
        latest = book.openingValues();
        excess = book.openingExcess();
        for (int sum = 0; sum < excess.length; sum++) {
            if (excess[sum] > 0) {
                listener.crossed(sum, true, 0);
            }
        }
    }

    /** By how much the sum is above its limit. */
    public long excess(int sum) {
        return excess[sum];
    }

    @Override
    public void update(int item, double value, long time) {
        long change = Book.millionths(value) - latest[item];
        latest[item] += change;
        int[] sums = fanout.sums(item);
        long[] weights = fanout.weights(item);
        for (int i = 0; i < sums.length; i++) {
            long before = excess[sums[i]];
            long after = before + weights[i] * change;
            excess[sums[i]] = after;
            if ((before > 0) != (after > 0)) {
                listener.crossed(sums[i], after > 0, time);
            }
        }
    }

    @Override
    public void updateAll(int[] items, double[] values, int from, int to, long firstTime) {
        for (int row = from; row < to; row++) {
            update(items[row], values[row], firstTime + row - from);
        }
    }
}
