package kakt.bench.load;

import java.util.List;
import kakt.bench.sums.Book;
import kakt.bench.sums.Judge;

/**
 * Changes of value, held in memory. A lap plays them in order and the next undoes them one by one, so the tape can
 * run for ever without a jump.
 */
public final class Tape {
    private final List<String> names;
    private final List<Long> opening;
    private final int[] items;
    private final double[] values;

    /** @param item its place among the tape's items */
    record Change(int item, long millionths) {}

    Tape(List<String> names, List<Long> opening, List<Change> changes) {
        if (changes.isEmpty()) {
            throw new IllegalArgumentException("no value in the trace ever changes");
        }
        this.names = names;
        this.opening = opening;
        items = new int[2 * changes.size()];
        values = new double[items.length];
        long[] latest = opening.stream().mapToLong(Long::longValue).toArray();
        for (int row = 0; row < changes.size(); row++) {
            Change change = changes.get(row);
            int undo = items.length - 1 - row;
            items[row] = change.item();
            items[undo] = change.item();
            values[row] = Book.value(change.millionths());
            values[undo] = Book.value(latest[change.item()]);
            latest[change.item()] = change.millionths();
        }
    }

    public List<String> names() {
        return names;
    }

    public List<Long> opening() {
        return opening;
    }

    /** The rows in one lap. Rows run from 0 to twice this. */
    public int lap() {
        return items.length / 2;
    }

    public int item(int row) {
        return items[row];
    }

    public double value(int row) {
        return values[row];
    }

    public void play(Judge judge, int from, int to, long firstTime) {
        judge.updateAll(items, values, from, to, firstTime);
    }
}
