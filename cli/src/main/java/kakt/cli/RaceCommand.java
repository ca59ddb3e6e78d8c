package kakt.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import kakt.traces.race.Case;
import kakt.traces.race.GeneratedCases;
import kakt.traces.race.Heat;
import kakt.traces.race.RacePage;
import kakt.traces.race.Standings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "race",
        description = "Compare every strategy with its rivals, on your cases or on generated ones. Needs no server.")
final class RaceCommand implements Callable<Integer> {
    record Results(String origin, Standings standings, List<Heat> cases) {}

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "CASES_DIR",
            description = "Query files, each named so that it starts with its trace's name.")
    @Nullable
    Path cases;

    @Parameters(index = "1", arity = "0..1", paramLabel = "TRACES_DIR", description = "Their traces.")
    @Nullable
    Path traces;

    @Option(names = "--seed", paramLabel = "N", description = "Of the generated cases (default: 1).")
    long seed = 1;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Also write a page that redraws the paper's six experiments.")
    @Nullable
    Path report;

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() throws IOException {
        ReportFile.check(report);
        List<Heat> heats = new ArrayList<>();
        cases().forEach(raced -> {
            output.remark("Racing " + raced.query().name());
            heats.add(Heat.run(raced));
        });
        if (heats.isEmpty()) {
            throw new IllegalArgumentException(cases + ": no query to race");
        }
        String origin = Text.count(heats.size(), "case")
                + (cases == null ? " generated from seed " + seed + "; not market data." : " from " + cases + ".");
        Standings standings = Standings.of(heats);
        output.result(new Results(origin, standings, heats), () -> lines(origin, standings));
        if (report != null) {
            Files.writeString(report, RacePage.html(origin, heats));
            output.remark("Wrote " + report);
        }
        return 0;
    }

    private Stream<Case> cases() throws IOException {
        if (cases == null) {
            return GeneratedCases.from(seed);
        }
        if (traces == null) {
            throw new IllegalArgumentException("race takes a folder of cases and a folder of traces, or neither");
        }
        return CaseFiles.read(cases, traces);
    }

    private static List<String> lines(String origin, Standings standings) {
        List<List<String>> rows = new ArrayList<>(standings.table());
        rows.add(0, Standings.HEADINGS);
        return Stream.of(List.of(origin, ""), Text.table(rows), List.of(""), standings.remarks())
                .flatMap(List::stream)
                .toList();
    }
}
