package kakt.bench.sums;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The queries that every contestant watches. Amounts are whole millionths, so a peer's sums are as exact as Kakt's.
 *
 * @param opening each item's first value
 */
public record Book(List<String> items, List<Long> opening, List<Sum> sums) {
    public static final int DECIMALS = 6;
    private static final double MILLION = 1e6;

    /** An item, by its place in the book, with its weight. */
    public record Term(int item, long weight) {}

    /** It fires while it is above its limit. */
    public record Sum(String name, List<Term> terms, long limit) {}

    public static long millionths(double value) {
        return (long) Math.rint(value * MILLION);
    }

    public static double value(long millionths) {
        return millionths / MILLION;
    }

    /** By how much each sum is above its limit at the opening. */
    public long[] openingExcess() {
        return sums.stream()
                .mapToLong(sum -> sum.terms().stream()
                                .mapToLong(term -> Math.multiplyExact(term.weight(), opening.get(term.item())))
                                .reduce(0, Math::addExact)
                        - sum.limit())
                .toArray();
    }

    public long[] openingValues() {
        return opening.stream().mapToLong(Long::longValue).toArray();
    }

    public Map<String, Integer> places() {
        return IntStream.range(0, items.size()).boxed().collect(Collectors.toMap(items::get, place -> place));
    }
}
