package kakt.bench.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import kakt.bench.sums.BareSums;
import kakt.bench.sums.Book;
import kakt.bench.sums.Fanout;

/**
 * Draws portfolios on a market and sets their limits. Every tenth one, from the first, has its limit at a percentile of
 * its own course, and so crosses it. The others' limits lie above their high by half their range.
 */
public record Workloads(Market market, int percentile) {
    private static final int ITEMS_IN_A_SUM = 8;
    private static final int ONE_CROSSES_IN = 10;
    private static final int TRADING_DAY_ROWS = 200_000;
    private static final int MANY_ITEMS = 500;
    private static final int MANY_ITEMS_ROWS = 1_000_000;
    private static final double SMALLEST_HOLDING = 5_000;
    private static final double LARGEST_HOLDING = 15_000;

    public Workloads {
        if (percentile < 1 || percentile > 99) {
            throw new IllegalArgumentException("the percentile must be from 1 to 99, not " + percentile);
        }
    }

    public Workload oneQuery() {
        return draw(market.tape(ITEMS_IN_A_SUM, TRADING_DAY_ROWS), 1, ITEMS_IN_A_SUM);
    }

    /** With fewer items each update touches more sums, so the tape is cut to keep a lap's work the same. */
    public Workload manyQueries(int queries) {
        Tape tape = market.tape(MANY_ITEMS, MANY_ITEMS_ROWS);
        int items = tape.names().size();
        int rows = MANY_ITEMS_ROWS / MANY_ITEMS * items;
        return draw(tape.lap() <= rows ? tape : market.tape(items, rows), queries, ITEMS_IN_A_SUM);
    }

    public Workload oneWideQuery(int items) {
        return draw(market.tape(items, MANY_ITEMS_ROWS), 1, items);
    }

    private Workload draw(Tape tape, int queries, int itemsEach) {
        Random random = new Random(market.seed());
        List<Book.Sum> drawn = IntStream.range(0, queries)
                .mapToObj(query -> new Book.Sum("q" + query, terms(tape, itemsEach, random), 0))
                .toList();
        Courses courses = new Courses(tape, new Book(tape.names(), tape.opening(), drawn));
        List<Book.Sum> sums = new ArrayList<>();
        for (Book.Sum sum : drawn) {
            sums.add(new Book.Sum(sum.name(), sum.terms(), courses.limit(sums.size(), percentile)));
        }
        return new Workload(tape, new Book(tape.names(), tape.opening(), sums), courses.lows[0], courses.highs[0]);
    }

    private static List<Book.Term> terms(Tape tape, int count, Random random) {
        return random.ints(0, tape.names().size())
                .distinct()
                .limit(Math.min(count, tape.names().size()))
                .mapToObj(item -> {
                    double price =
                            Math.max(1, Math.abs(Book.value(tape.opening().get(item))));
                    double worth = random.nextDouble(SMALLEST_HOLDING, LARGEST_HOLDING);
                    return new Book.Term(item, Math.max(1, Math.round(worth / price)));
                })
                .toList();
    }

    /** Where each sum goes in a lap. */
    private static final class Courses {
        private final long[] lows;
        private final long[] highs;
        private final List<LongStream.Builder> crossing = new ArrayList<>();

        Courses(Tape tape, Book unlimited) {
            lows = unlimited.openingExcess();
            highs = lows.clone();
            for (int sum = 0; sum < lows.length; sum += ONE_CROSSES_IN) {
                crossing.add(LongStream.builder().add(lows[sum]));
            }
            Fanout fanout = new Fanout(unlimited);
            BareSums sums = new BareSums(unlimited, (sum, firing, time) -> {});
            for (int row = 0; row < tape.lap(); row++) {
                sums.update(tape.item(row), tape.value(row), row);
                for (int sum : fanout.sums(tape.item(row))) {
                    note(sum, sums.excess(sum));
                }
            }
        }

        long limit(int sum, int percentile) {
            if (sum % ONE_CROSSES_IN != 0) {
                return highs[sum] + (highs[sum] - lows[sum]) / 2;
            }
            long[] course = crossing.get(sum / ONE_CROSSES_IN).build().toArray();
            Arrays.sort(course);
            return Math.min(course[(int) ((long) course.length * percentile / 100)], highs[sum] - 1);
        }

        private void note(int sum, long value) {
            lows[sum] = Math.min(lows[sum], value);
            highs[sum] = Math.max(highs[sum], value);
            if (sum % ONE_CROSSES_IN == 0) {
                crossing.get(sum / ONE_CROSSES_IN).add(value);
            }
        }
    }
}
