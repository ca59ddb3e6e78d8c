package kakt.bench;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import kakt.bench.load.Market;
import kakt.bench.load.Workloads;
import kakt.bench.wide.Feature;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code kakt bench} of a checkout. Results go to standard output, and remarks to standard error. */
@Command(name = "kakt bench", description = "Time Kakt against its peers.", sortOptions = false)
public final class Bench implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "The rows to run (default: all).")
    List<String> names = List.of();

    @Option(names = "--quick", description = "Use short phases, which take about six minutes in all.")
    boolean quick;

    @Option(names = "--scale", paramLabel = "FACTOR", description = "Multiply the length of every phase.")
    double scale = 1;

    @Option(names = "--trace", paramLabel = "FILE", description = "Play this trace, not generated prices.")
    @Nullable
    Path trace;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Picks the generated prices and the queries (default: 1).")
    long seed = 1;

    @Option(
            names = "--percentile",
            paramLabel = "N",
            description = "Where in its own course a crossing query has its limit (default: 90).")
    int percentile = 90;

    @Option(names = "--kakt-only", description = "Leave out the peers and the table, as when profiling.")
    boolean kaktOnly;

    @Option(names = "--wide", description = "Time Kakt's features instead, each at its usual size and ten times that.")
    boolean wide;

    @Option(names = "--size", paramLabel = "N", description = "With --wide, run only this size.")
    @Nullable
    Integer size;

    @Option(names = "--json", description = "Print only JSON.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help message and exit.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println("kakt: " + Objects.requireNonNullElse(failure.getMessage(), failure));
                    return failure instanceof IllegalArgumentException ? ExitCode.USAGE : ExitCode.SOFTWARE;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, JMSException, InterruptedException {
        if (!(scale >= 0.1 && scale <= 100)) {
            throw new IllegalArgumentException("--scale must be from 0.1 to 100");
        }
        if (size != null && (!wide || size < 1)) {
            throw new IllegalArgumentException("--size goes with --wide, and must be positive");
        }
        Workloads loads = new Workloads(new Market(trace, seed), percentile);
        Schedule schedule = quick ? Schedule.quick(scale) : Schedule.full(scale);
        Contests contests = new Contests(loads, schedule);
        if (wide) {
            List<Feature> features = pick(Feature.ALL, Feature::name);
            print(new Survey(loads, schedule.rate()).run(features, size), Survey.HEADING, Survey.Figure::line);
        } else if (kaktOnly) {
            contests.runKaktAlone(pick(Contest.ALL, Contest::name));
        } else {
            List<Row> rows = contests.run(pick(Contest.ALL, Contest::name));
            print(rows, Row.HEADING, Row::line);
            return rows.stream().allMatch(Row::counts) ? ExitCode.OK : ExitCode.SOFTWARE;
        }
        return ExitCode.OK;
    }

    private <T> List<T> pick(List<T> all, Function<T, String> nameOf) {
        List<String> known = all.stream().map(nameOf).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException("there is no row '" + name + "'; try " + String.join(", ", known));
            }
        }
        return all.stream()
                .filter(row -> names.isEmpty() || names.contains(nameOf.apply(row)))
                .toList();
    }

    private <T> void print(List<T> rows, String heading, Function<T, String> line) {
        if (json) {
            System.out.println(Json.write(rows));
        } else {
            System.out.println(heading);
            rows.stream().map(line).forEach(System.out::println);
        }
    }
}
