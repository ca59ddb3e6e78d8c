package kakt.bench.laps;

import java.util.Arrays;
import kakt.bench.sums.Judge;

/** A judge's alerts, each packed into a number so that noting it costs next to nothing. */
final class Ledger implements Judge.Listener {
    private static final int SUM_BITS = 20;

    private long[] entries = new long[1024];
    private int size;

    @Override
    public void crossed(int sum, boolean firing, long time) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = (((time << SUM_BITS) | sum) << 1) | (firing ? 1 : 0);
    }

    int size() {
        return size;
    }

    /** Throws unless both hold the same alerts at the same updates. */
    void requireSameAs(Ledger oracle, String who) {
        long[] ours = sorted();
        long[] right = oracle.sorted();
        int place = Arrays.mismatch(ours, right);
        if (place >= 0) {
            throw new IllegalStateException(
                    who + " gave " + describe(ours, place) + " where the oracle gave " + describe(right, place));
        }
    }

    private long[] sorted() {
        return Arrays.stream(entries, 0, size).sorted().toArray();
    }

    private static String describe(long[] entries, int place) {
        if (place == entries.length) {
            return "no more alerts";
        }
        long entry = entries[place];
        return "%s for q%d at update %d"
                .formatted(
                        (entry & 1) == 1 ? "firing" : "resolved",
                        (entry >> 1) & ((1 << SUM_BITS) - 1),
                        entry >> (SUM_BITS + 1));
    }
}
