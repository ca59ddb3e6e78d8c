package kakt.traces.buses;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Route.Service;
import kakt.traces.buses.Run.Policy;
import kakt.traces.buses.Trial.Score;
import org.jspecify.annotations.Nullable;

/** Runs a scenario under every load and policy. Loads are independent, so they run in parallel. */
public final class Sweep {
    private static final double KNEE = 1.5;

    /** One load's runs. The timetables are in order of their intervals. */
    public record Race(Load load, List<Run> timetables, Run adaptive, Run unicast) {
        public Run knee() {
            return timetables.stream().filter(Run::knee).findFirst().orElseThrow();
        }

        public Run best() {
            return timetables.stream()
                    .min((one, other) -> Double.compare(one.meanResponseMs(), other.meanResponseMs()))
                    .orElseThrow();
        }

        /** Adaptive buses' mean response over the knee's. */
        public double timeRatio() {
            return adaptive.meanResponseMs() / knee().meanResponseMs();
        }

        public double bytesRatio() {
            return (double) adaptive.bytes() / knee().bytes();
        }

        public Stream<Run> runs() {
            return Stream.concat(timetables.stream(), Stream.of(adaptive, unicast));
        }
    }

    /**
     * The timetables that answer a load within a tolerable time.
     *
     * @param busIntervalsMs those that do with the best size; none if no size does
     * @param mostResults the size that allows the longest interval, and the smallest such
     */
    public record Workable(
            int commonality,
            long queryIntervalMs,
            List<Long> busIntervalsMs,
            @Nullable Integer mostResults) {}

    private final PaperScenario scenario;
    private final long seed;
    private final boolean dropsOff;
    private final ToIntFunction<Hop> encodedBytes;

    /**
     * Sets a sweep up.
     *
     * @param dropsOff whether the timetable is given this advantage over the paper's; see {@link Service}
     * @param encodedBytes gives a message's length in the server's codec
     */
    public Sweep(PaperScenario scenario, long seed, boolean dropsOff, ToIntFunction<Hop> encodedBytes) {
        this.scenario = scenario;
        this.seed = seed;
        this.dropsOff = dropsOff;
        this.encodedBytes = encodedBytes;
    }

    /** The geometric mean, over the races, of a ratio. */
    public static double mean(List<Race> races, ToDoubleFunction<Race> ratio) {
        return Math.exp(
                races.stream().mapToDouble(ratio).map(Math::log).average().orElseThrow());
    }

    public List<Race> races() {
        return loads().parallelStream().map(this::race).toList();
    }

    /** Tries buses of a quarter to four times the paper's number of results. */
    public List<Workable> workable(long tolerableMs) {
        return loads().parallelStream().map(load -> workable(load, tolerableMs)).toList();
    }

    private List<Load> loads() {
        return scenario.commonalities().stream()
                .flatMap(commonality -> scenario.queryIntervalsMs().stream()
                        .map(intervalMs -> new Load(scenario, commonality, intervalMs, seed)))
                .toList();
    }

    private Race race(Load load) {
        NavigableMap<Long, Score> scores = timetables(load, scenario.mostResults());
        double bestMs = scores.values().stream()
                .mapToDouble(Score::meanResponseMs)
                .min()
                .orElseThrow();
        List<Long> good = within(scores, KNEE * bestMs);
        List<Run> timetables = new ArrayList<>();
        scores.forEach((everyMs, score) ->
                timetables.add(run(Policy.TIMETABLE, load, everyMs, everyMs == longest(good), score)));
        Trial trial = new Trial(load, encodedBytes);
        Score unicast = trial.run(new Unicast(trial, load.network(Service.DEFAULT)));
        return new Race(
                load,
                timetables,
                run(Policy.ADAPTIVE, load, null, false, buses(load, 0, scenario.mostResults())),
                run(Policy.UNICAST, load, null, false, unicast));
    }

    private Workable workable(Load load, long tolerableMs) {
        Workable best = new Workable(load.commonality(), load.queryIntervalMs(), List.of(), null);
        for (int quarters = 1; quarters <= 16; quarters *= 2) {
            int size = scenario.mostResults() * quarters / 4;
            List<Long> intervalsMs = within(timetables(load, size), (double) tolerableMs);
            if (longest(intervalsMs) > longest(best.busIntervalsMs())) {
                best = new Workable(load.commonality(), load.queryIntervalMs(), intervalsMs, size);
            }
        }
        return best;
    }

    private NavigableMap<Long, Score> timetables(Load load, int mostResults) {
        NavigableMap<Long, Score> scores = new TreeMap<>();
        scenario.busIntervalsMs().forEach(everyMs -> scores.put(everyMs, buses(load, everyMs, mostResults)));
        return scores;
    }

    private Score buses(Load load, long everyMs, int mostResults) {
        Trial trial = new Trial(load, encodedBytes);
        Service service = new Service(everyMs, scenario.mostSubQueries(), mostResults, dropsOff);
        return trial.run(new Buses(trial, load.network(service)));
    }

    private static List<Long> within(NavigableMap<Long, Score> scores, double responseMs) {
        return scores.entrySet().stream()
                .filter(entry -> entry.getValue().meanResponseMs() <= responseMs)
                .map(entry -> entry.getKey())
                .toList();
    }

    private static long longest(List<Long> ascending) {
        return ascending.isEmpty() ? 0 : ascending.get(ascending.size() - 1);
    }

    private static Run run(Policy policy, Load load, @Nullable Long everyMs, boolean knee, Score score) {
        return new Run(
                policy,
                load.commonality(),
                load.queryIntervalMs(),
                everyMs,
                knee,
                score.meanResponseMs(),
                score.bytes());
    }
}
