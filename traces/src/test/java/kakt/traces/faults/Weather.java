package kakt.traces.faults;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * The faults of one run. Each kind is left out of many runs, since one that is always there hides others.
 *
 * @param delayMillis the longest that a message takes unless it is overtaken
 * @param loss with the next two, a chance for each message
 * @param upsets a chance of one of these comes with each move of the values
 */
record Weather(long delayMillis, double loss, double duplication, double overtaking, List<Upset> upsets) {
    enum Upset {
        PARTITION,
        HUB_PARTITION,
        RECONNECTION,
        SOURCE_CRASH,
        SOURCE_CLOCK,
        SERVER_CRASH,
        SERVER_CLOCK,
        SERVER_LAG,
        REBUILD,
        QUERY_EDIT,
        FILE_EDIT
    }

    static Weather pick(Random random) {
        return new Weather(
                List.of(1, 10, 40, 300).get(random.nextInt(4)),
                rate(random),
                rate(random),
                rate(random),
                Arrays.stream(Upset.values())
                        .filter(upset -> random.nextBoolean())
                        .toList());
    }

    Weather calm() {
        return new Weather(Math.min(delayMillis, 40), 0, 0, 0, List.of());
    }

    private static double rate(Random random) {
        return List.of(0.0, 0.0, 0.02, 0.15).get(random.nextInt(4));
    }
}
