package kakt.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import kakt.bench.laps.Laps;
import kakt.bench.load.Market;
import kakt.bench.load.Phases;
import kakt.bench.load.Score;
import kakt.bench.load.Workloads;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "kakt bench", description = "Time Kakt against its peers.", mixinStandardHelpOptions = true)
public final class Bench implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "The rows to run.")
    List<String> names = List.of("engine-1-query", "engine-10000-queries");

    @Option(names = "--trace", paramLabel = "FILE", description = "Play this trace, not generated prices.")
    @Nullable
    Path trace;

    @Option(names = "--seed", description = "Picks the generated prices and the queries (default: 1).")
    long seed = 1;

    @Option(names = "--percentile", description = "Where in its course a crossing query's limit lies (default: 90).")
    int percentile = 90;

    @Option(names = "--seconds", description = "How long each contestant is timed, after as long a warm-up.")
    double seconds = 3;

    @Option(names = "--kakt-only", description = "Leave out the peers and the limits, as when profiling.")
    boolean kaktOnly;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench()).execute(args));
    }

    @Override
    public Integer call() {
        Workloads loads = new Workloads(new Market(trace, seed), percentile);
        for (String name : names) {
            Laps laps = new Laps(
                    name.equals("engine-1-query") ? loads.oneQuery() : loads.manyQueries(10_000),
                    Phases.ofSeconds(seconds, seconds));
            Score kakt = laps.kakt();
            System.err.printf("%s, Kakt: %,.0f updates/s; %s%n", name, kakt.figure(), kakt.remark());
            if (!kaktOnly) {
                System.out.println(Json.write(Row.ofRates(
                        name, kakt.figure(), laps.esper().figure(), laps.bare().figure())));
            }
        }
        return 0;
    }
}
