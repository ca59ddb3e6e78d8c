package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kakt.format.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BacktestCommandTest {
    private static final String TRACE = """
            time,A,B,unqueried
            2024-01-02T10:00:00Z,1,1,7
            2024-01-02T10:05:00Z,5,6,
            2024-01-02T10:10:00Z,3,,7
            """;

    private final Terminal terminal = new Terminal();

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        String queries = "queries: [{name: '<b>温度', items: [A, B], when: sum >= 10}]";
        Files.writeString(folder.resolve("q.yaml"), queries);
        Files.writeString(folder.resolve("typo.yaml"), queries.replace("B]", "C]"));
        Files.writeString(folder.resolve("bare.yaml"), "sources: [{name: s, items: [A]}]");
        Files.writeString(folder.resolve("t.csv"), TRACE);
    }

    @Test
    void jsonHasTheCountsAndTheAlertsAndNothingElse() throws IOException {
        assertThat(run("@q.yaml @t.csv --json --report @r.html")).isZero();

        JsonNode result = Json.mapper().readTree(terminal.out());
        assertThat(result.fieldNames())
                .toIterable()
                .contains("changes", "messages", "heartbeats", "bytes", "fidelity", "alerts");
        assertThat(result.get("changes").asLong()).isEqualTo(5);
        assertThat(result.get("fidelity").asDouble()).isEqualTo(100);
        assertThat(result.get("heartbeats").asLong()).isEqualTo(40);
        assertThat(result.get("bytes").asLong())
                .isGreaterThan(20 * (40 + result.get("messages").asLong()));
        assertThat(result.get("alerts"))
                .map(alert ->
                        alert.get("state").asText() + " " + alert.get("time").asText())
                .containsExactly("firing 2024-01-02T10:05:00.000Z", "resolved 2024-01-02T10:10:00.000Z");
    }

    @Test
    void theTextAndTheReportTellTheSame() {
        assertThat(run("@q.yaml @t.csv --latency 20ms --zone Asia/Tokyo --report @r.html"))
                .isZero();

        assertThat(terminal.out()).contains("firing    <b>温度", "20 ms of latency", "heartbeats", "2 alerts, 0 false");
        assertThat(folder.resolve("r.html"))
                .content()
                .contains("2 alerts, 0 false", "2024-01-02 19:05:00.000", "firing: 10", "Messages over time", "温度")
                .doesNotContain("<b>", "src=", "href=");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @q.yaml                              | TRACE
            @typo.yaml @t.csv --json             | no value for 'C'; it has 'A', 'B'
            @bare.yaml @t.csv                    | no query
            @q.yaml @t.csv --strategy fast       | push-cea-one-sided
            @q.yaml @t.csv --latency 20          | --latency: '20' is not a length of time
            @q.yaml @t.csv --latency 2d          | at most 1h
            @q.yaml --report @t.csv @t.csv       | ends in .html
            @q.yaml @t.csv --report @none/r.html | cannot be written
            """)
    void badInputExitsWithTwoAndNamesTheCause(String line, String cause) {
        assertThat(run(line)).isEqualTo(2);

        assertThat(terminal.err()).startsWith("kakt: ").contains(cause);
        assertThat(terminal.out()).isEmpty();
        assertThat(folder.resolve("t.csv")).hasContent(TRACE);
    }

    @Test
    void noSecretNeedsToBeSet() throws IOException {
        Files.writeString(folder.resolve("polled.yaml"), """
                queries: [{name: q, items: [A, B], when: sum >= 10}]
                sources:
                  - name: s
                    items: [A]
                    poll: {url: 'http://source.invalid/{item}', headers: {Authorization: 'Bearer ${KAKT_NOT_SET}'}}
                notify:
                  - {name: pager, webhook: 'https://hooks.invalid/${KAKT_NOT_SET}', secret: '${KAKT_NOT_SET}'}
                hubs: {secret: '${KAKT_NOT_SET}', sites: [{name: here, items: [A, B]}]}
                """);

        assertThat(run("@polled.yaml @t.csv")).isZero();
        assertThat(terminal.out()).contains("1 item pushed, 1 polled", "firing");
    }

    @Test
    void theBarFillsWithTheRows() {
        assertThat(Progress.bar(1_000, 3_000)).isEqualTo("[##########....................]  33% of 3,000 rows");
    }

    private int run(String line) {
        return terminal.kaktIn(folder, "backtest " + line);
    }
}
