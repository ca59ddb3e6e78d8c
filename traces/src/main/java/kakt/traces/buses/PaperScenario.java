package kakt.traces.buses;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A scenario of the BUDDIES paper, with the numbers of its table. Its "kbps" is read as kilobits a second, for
 * each direction of each link.
 *
 * @param commonalities in percent
 */
public record PaperScenario(
        Sizes sizes, int mostSubQueries, int mostResults, int bitsPerSecond, List<Integer> commonalities) {
    /** Small objects on slow links. */
    public static final PaperScenario ONE = new PaperScenario(new Sizes(1_000, 200, 10), 40, 4, 800, List.of(30, 80));

    /** Large objects on faster links. */
    public static final PaperScenario TWO =
            new PaperScenario(new Sizes(50_000, 1_000, 50), 500, 10, 50_000, List.of(50));

    private static final long SHORTEST_BUS_INTERVAL_MS = 1_000;
    private static final int BUS_INTERVALS = 19;

    /** Of an object in bytes, and of the database and a query in objects. */
    public record Sizes(int objectBytes, int database, int query) {}

    public static PaperScenario numbered(int number) {
        return switch (number) {
            case 1 -> ONE;
            case 2 -> TWO;
            default -> throw new IllegalArgumentException("the scenario must be 1 or 2, not " + number);
        };
    }

    /**
     * The paper's text gives no intervals. With no sharing, the middle link carries a query's worth of objects in each
     * interval, so these load it to 200, 100, 50 and 25 percent.
     */
    public List<Long> queryIntervalsMs() {
        long fullMs = crossingMs((long) sizes.objectBytes() * sizes.query());
        return List.of(fullMs / 2, fullMs, 2 * fullMs, 4 * fullMs);
    }

    /** Each is √2 times the one before. */
    public List<Long> busIntervalsMs() {
        return IntStream.range(0, BUS_INTERVALS)
                .mapToObj(step -> Math.round(SHORTEST_BUS_INTERVAL_MS * Math.pow(2, step / 2.0)))
                .toList();
    }

    long crossingMs(long bytes) {
        return (long) Math.ceil(bytes * 8_000.0 / bitsPerSecond);
    }
}
