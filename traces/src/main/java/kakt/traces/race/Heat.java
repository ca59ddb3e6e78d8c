package kakt.traces.race;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * How every contestant did in one case.
 *
 * @param crossings the true changes of state, after the first state
 * @param distance from the sum to the threshold on average, as a percentage of the range that the sum covers
 * @param runs by contestant
 */
public record Heat(
        String name, String trace, int items, long changes, long crossings, double distance, Map<String, Run> runs) {
    /** Follows the true sum. */
    private static final class Course implements Case.TermSink {
        private final Case raced;
        private final double threshold;
        private final DoubleSummaryStatistics distances = new DoubleSummaryStatistics();
        private long crossings;
        private boolean holds;

        Course(Case raced) {
            this.raced = raced;
            threshold = raced.threshold();
        }

        @Override
        public void terms(long timeMs, double[] terms) {
            boolean held = holds;
            holds = raced.holdsAt(Rival.sum(terms), threshold);
            crossings += distances.getCount() > 0 && held != holds ? 1 : 0;
            distances.accept(Math.abs(Rival.sum(terms) - threshold));
        }
    }

    /** Runs the contestants on all processors. */
    public static Heat run(Case raced) {
        List<Contestant> contestants = Contestant.all();
        List<Run> results = contestants.parallelStream()
                .map(contestant -> contestant.runner().apply(raced))
                .toList();
        Map<String, Run> runs = new LinkedHashMap<>();
        contestants.forEach(contestant -> runs.put(contestant.name(), results.get(runs.size())));
        Course course = new Course(raced);
        raced.playTerms(course);
        DoubleSummaryStatistics sums = raced.sums();
        double range = sums.getMax() - sums.getMin();
        return new Heat(
                raced.query().name(),
                raced.trace(),
                raced.size(),
                raced.tape().changes(),
                course.crossings,
                range > 0 ? 100 * course.distances.getAverage() / range : 0,
                Collections.unmodifiableMap(runs));
    }

    Run of(String contestant) {
        return Objects.requireNonNull(runs.get(contestant));
    }

    /** The paper's network overhead: messages per 100 changes. */
    double overhead(String contestant) {
        return 100.0 * of(contestant).messages() / changes;
    }
}
