package kakt.cli;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kakt.cli.replay.Replay;
import kakt.engine.alert.Alert;
import kakt.engine.query.Query;
import kakt.format.Json;
import kakt.format.QueryFile;
import kakt.traces.file.Trace;
import kakt.traces.file.TraceFile;
import kakt.traces.generate.GeneratedMarket;
import kakt.traces.oracle.Oracle;
import kakt.traces.replay.Pace;
import kakt.traces.replay.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A replay in lockstep gives exactly the naive oracle's alerts and times. */
@ExtendWith(Served.Shared.class)
class ReplayIT {
    /** Real traces and cases, which may not be redistributed, are read beside the project if they are there. */
    static final Path SHARED = Shell.ROOT.resolveSibling("shared");

    private static final String TRADES = "us4_trades_tick_20131008";
    private static final String MIDS = "us4_mid_1s_20131010";
    private static final List<String> THRESHOLDS = List.of("under", "p10", "p30", "p50", "p70", "p90", "over");

    private static final String QUERIES = """
            queries:
              - {name: tie@, items: [ALFA], when: sum >= 187.5}
              - {name: book@, items: {ALFA: 1000, BRAVO: 800, CHARLIE: 1200, DELTA: 2500, ECHO: 1500}, when: sum >= 1036000}
              - {name: hedge@, items: {HOTEL: 400, GOLF: -1500, FOXTROT: -800}, when: sum < 300, clear: 500}
              - {name: patient@, items: {ALFA: 2, BRAVO: -1}, offset: -4, when: sum > 0, for: 5s}
            """;
    private static final String TWO_SOURCES = """
            sources:
              - {name: east, items: [ALFA, BRAVO, GOLF]}
              - {name: west, items: [CHARLIE, DELTA, ECHO, FOXTROT, HOTEL]}
            """;

    private final Served served;

    ReplayIT(Served served) {
        this.served = served;
    }

    @ParameterizedTest
    @CsvSource({"--lockstep, false", "--plain, false", "--lockstep, true", "--plain, true"})
    void onAGeneratedMarket(String option, boolean twoSources) throws Exception {
        Path trace = served.shell.folder().resolve("market.csv");
        new GeneratedMarket(1, 8_000).write(trace);
        String file = QUERIES.replace("@", option + twoSources) + (twoSources ? TWO_SOURCES : "");

        Replay.Result result = replayAgainstOracle(file, trace, option);
        assertThat(result.alerts().stream().map(Alert::query).distinct()).hasSize(4);
        assertThat(result.changes()).isEqualTo(8_000);
    }

    static List<String> thresholds() {
        return Boolean.getBoolean("kakt.slow") ? THRESHOLDS : List.of("under", "p50", "over");
    }

    @ParameterizedTest
    @MethodSource("thresholds")
    void onRealTradesWithFewerMessagesThanGeometricMonitoring(String threshold) throws Exception {
        assumeTrue(Files.isDirectory(SHARED));
        String name = TRADES + "-n4-" + threshold;

        Replay.Result result = replayAgainstOracle(caseFile(name), trace(TRADES), "--lockstep");
        assertThat(result.changes()).isEqualTo(expected(name, "changes"));
        assertThat(result.messages()).isPositive().isLessThan(expected(name, "geometric"));
    }

    @Test
    void onRealQuotesFromPlainPublishers() throws Exception {
        assumeTrue(Files.isDirectory(SHARED));
        StringBuilder all = new StringBuilder("queries:\n");
        for (String threshold : THRESHOLDS) {
            all.append(caseFile(MIDS + "-n4-" + threshold).replace("queries:\n", ""));
        }
        assertThat(replayAgainstOracle(all.toString(), trace(MIDS), "--plain").alerts())
                .isNotEmpty();
    }

    private Replay.Result replayAgainstOracle(String file, Path trace, String option) throws Exception {
        served.apply(file);
        Replay.Result result =
                Json.read(served.shell.kakt("replay", trace, option, "--json").succeeded(), Replay.Result.class);
        Trace rows = TraceFile.open(trace);
        List<Oracle.Change> expected = new ArrayList<>();
        QueryFile.parse(file).queries().forEach(query -> expected.addAll(oracle(query, rows)));
        assertThat(result.alerts().stream().map(Oracle.Change::of).collect(groupingBy(Oracle.Change::query)))
                .isEqualTo(expected.stream().collect(groupingBy(Oracle.Change::query)));
        return result;
    }

    static List<Oracle.Change> oracle(Query query, Trace trace) {
        Oracle oracle = new Oracle(query);
        Player.play(trace, Pace.NONE, oracle);
        return oracle.changes();
    }

    static Path trace(String name) {
        return SHARED.resolve("traces").resolve(name + ".csv");
    }

    static String caseFile(String name) throws IOException {
        return Files.readString(SHARED.resolve("cases").resolve(name + ".yaml"));
    }

    private static long expected(String name, String column) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        Files.readAllLines(SHARED.resolve("cases/expected.tsv")).forEach(line -> rows.add(List.of(line.split("\t"))));
        List<String> row = rows.stream()
                .filter(cells -> cells.get(0).equals(name))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(row.get(rows.get(0).indexOf(column)));
    }
}
