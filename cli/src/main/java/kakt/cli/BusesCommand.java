package kakt.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import kakt.format.Quantities;
import kakt.jms.codec.Codec;
import kakt.traces.buses.PaperScenario;
import kakt.traces.buses.Plots;
import kakt.traces.buses.Run;
import kakt.traces.buses.Sweep;
import kakt.traces.buses.Sweep.Race;
import kakt.traces.buses.Sweep.Workable;
import kakt.traces.plot.Page;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "buses",
        subcommands = SpreadCommand.class,
        description = "Race timetabled, adaptive and unicast delivery in a scenario of the BUDDIES paper.")
final class BusesCommand implements Callable<Integer> {
    private static final List<String> HEADINGS = List.of(
            "COMMONALITY", "QUERIES EVERY", "KNEE", "AT THE KNEE", "BEST", "ADAPTIVE", "UNICAST", "TIME", "BYTES");

    @Option(
            names = "--scenario",
            paramLabel = "1|2",
            description = "Small objects on slow links (the default), or large ones on faster links.")
    int scenario = 1;

    @Option(
            names = "--tolerable",
            paramLabel = "TIME",
            description = "Instead, find the bus intervals and size that answer within this time, such as 5m.")
    @Nullable
    String tolerable;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Where to write the plots (default: buses-N.html; with --json, nowhere).")
    @Nullable
    Path report;

    @Option(names = "--drop-off", description = "Let timetabled buses shed results that no later stop asked for.")
    boolean dropOff;

    @Option(names = "--seed", paramLabel = "N", description = "Of the queries (default: 1).")
    long seed = 1;

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() throws IOException {
        Sweep sweep = new Sweep(PaperScenario.numbered(scenario), seed, dropOff, hop -> Codec.HOP.encode(hop).length);
        if (tolerable != null && report != null) {
            throw new IllegalArgumentException("--tolerable draws no plots; leave out --report");
        }
        if (tolerable != null) {
            List<Workable> found = sweep.workable(Quantities.millis(tolerable));
            output.result(found, () -> workable(found));
        } else {
            race(sweep, report != null || output.json ? report : Path.of("buses-" + scenario + ".html"));
        }
        return 0;
    }

    private void race(Sweep sweep, @Nullable Path page) throws IOException {
        ReportFile.check(page);
        List<Race> races = sweep.races();
        List<List<String>> rows = races.stream().map(BusesCommand::row).toList();
        String verdict = String.format(
                Locale.ROOT,
                "Adaptive buses took %.2f of the time of the knee's timetable, on %.2f of its bytes (geometric means).",
                Sweep.mean(races, Race::timeRatio),
                Sweep.mean(races, Race::bytesRatio));
        output.result(races.stream().flatMap(Race::runs).toList(), () -> {
            List<String> lines = new ArrayList<>(Text.optionalTable(HEADINGS, rows));
            lines.add(verdict);
            return lines;
        });
        if (page != null) {
            Page top = new Page("Buses, scenario " + scenario).text(verdict).table(HEADINGS, rows);
            Files.writeString(page, Plots.addTo(top, races).html());
            output.remark("Wrote " + page);
        }
    }

    private static List<String> row(Race race) {
        Long kneeMs = race.knee().busIntervalMs();
        return List.of(
                race.load().commonality() + "%",
                seconds(race.load().queryIntervalMs()),
                kneeMs == null ? "" : seconds(kneeMs),
                response(race.knee()),
                response(race.best()),
                response(race.adaptive()),
                response(race.unicast()),
                String.format(Locale.ROOT, "%.2f", race.timeRatio()),
                String.format(Locale.ROOT, "%.2f", race.bytesRatio()));
    }

    private static List<String> workable(List<Workable> found) {
        return Text.optionalTable(
                List.of("COMMONALITY", "QUERIES EVERY", "RESULTS A BUS", "WORKABLE BUS INTERVALS (s)"),
                found.stream()
                        .map(load -> List.of(
                                load.commonality() + "%",
                                seconds(load.queryIntervalMs()),
                                load.mostResults() == null
                                        ? ""
                                        : load.mostResults().toString(),
                                intervals(load.busIntervalsMs())))
                        .toList());
    }

    private static String intervals(List<Long> intervalsMs) {
        List<String> words = intervalsMs.stream()
                .map(ms -> String.format(Locale.ROOT, ms < 10_000 ? "%.1f" : "%.0f", ms / 1000.0))
                .toList();
        return words.isEmpty() ? "none" : String.join(" ", words);
    }

    private static String response(Run run) {
        return seconds(Math.round(run.meanResponseMs()));
    }

    private static String seconds(long ms) {
        return Math.round(ms / 1000.0) + " s";
    }
}
