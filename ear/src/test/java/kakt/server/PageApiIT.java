package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import kakt.engine.alert.Alert;
import kakt.format.Json;
import org.junit.jupiter.api.Test;

/** What the dashboard asks of the server, without a browser. */
class PageApiIT extends ServerTest {
    private static final String QUERY = "queries: [{name: 温度, items: [A], when: sum > 5}]";

    @Test
    void thePageIsClosedAndRunsOnlyItsOwnFiles() {
        for (String path : List.of("/js/main.js", "/api/dashboard/live/queries", "/api/dashboard/alerts")) {
            assertThat(Rest.send(Rest.anonymous(path)).statusCode()).isEqualTo(401);
        }
        HttpResponse<String> page = Rest.send(
                operator.request("GET", "", "").uri(TestHome.access().url().resolve("/")));

        assertThat(page.body()).contains("<title>Kakt</title>");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void aBrowserRevalidatesThePagesFilesAndStoresNoAnswer() {
        for (String path : List.of("/", "/js/main.js", "/api/queries")) {
            HttpResponse<String> answer = Rest.send(
                    operator.request("GET", "", "").uri(TestHome.access().url().resolve(path)));

            assertThat(answer.headers().allValues("Cache-Control"))
                    .containsExactly(path.startsWith("/api") ? "no-store" : "no-cache");
        }
    }

    @Test
    void aFreshPageGetsTheTrendOfAQueryThatNobodyWatchedAndThenOnlyNewSamples() {
        apply(QUERY);
        plain("s").send("A", 7.25);
        expectNoMoreAlertsThan(Alert.State.FIRING);
        expectNoMoreAlertsThan(Alert.State.FIRING);

        List<JsonNode> rows = operator.frames("query?name=" + Rest.encoded("温度"), 2).stream()
                .map(frame -> frame.at("/body/query"))
                .toList();

        assertThat(rows.get(0).get("name").asText()).isEqualTo("温度");
        assertThat(rows.get(0).at("/bounds/low").textValue()).isEqualTo("7.25");
        assertThat(rows.get(0)
                        .get("samples")
                        .valueStream()
                        .filter(sample -> sample.get(1).asDouble() == 7.25))
                .hasSizeGreaterThan(1);
        assertThat(rows.get(1).get("continued").asBoolean()).isTrue();
        assertThat(rows.get(1).get("samples"))
                .doesNotContainAnyElementsOf(rows.get(0).get("samples"));
    }

    @Test
    void browsersThatReadNothingHoldUpNeitherAlertsNorOtherPages() throws IOException {
        String labels = IntStream.range(0, 8)
                .mapToObj(n -> n + ": " + "x".repeat(15_000))
                .collect(joining(", "));
        apply(IntStream.range(0, 50)
                .mapToObj(n -> "- {name: big%d, items: [B], when: sum > 5, labels: {%s}}".formatted(n, labels))
                .collect(joining("\n", "queries:\n", "")));
        apply(QUERY);
        for (int moreThanTheServersThreads = 0; moreThanTheServersThreads < 8; moreThanTheServersThreads++) {
            stall("queries?search=big");
        }

        assertThat(operator.frames("pulse", 4)).hasSize(4);
        plain("s").send("A", 7);
        expectAlerts(Alert.State.FIRING);
        assertThat(operator.frames("pulse", 1).get(0).get("firing").asInt()).isOne();
    }

    @Test
    void alertsArePagedNewestFirst() {
        apply("queries: [{name: paged, items: [A], when: sum > 5}, {name: other, items: [A], when: sum > 6}]");
        Publisher source = plain("s");
        List.of(7, 1, 7).forEach(value -> source.send("A", value));
        eventually(() -> assertThat(alerts()).hasSize(6));
        List<Long> own = alerts().stream()
                .filter(alert -> alert.query().equals("paged"))
                .map(Alert::sequence)
                .toList();

        assertThat(sequences("limit=1")).containsExactly(alerts().get(5).sequence());
        assertThat(sequences("query=paged&limit=2")).containsExactly(own.get(2), own.get(1));
        assertThat(sequences("query=paged&before=" + own.get(1))).containsExactly(own.get(0));
        assertThat(sequences("state=firing&limit=2"))
                .containsExactly(alerts().get(5).sequence(), alerts().get(4).sequence());
        assertThat(sequences("query=paged&state=resolved")).containsExactly(own.get(1));
    }

    @Test
    void aTrialRefusesTracesPastItsLimitsAndNamesTheCause() throws IOException {
        assertThat(trial("t.csv.gz", gzip("\n".repeat(64_000_001)))).contains("more than 64 MB");
        assertThat(trial("t.csv.gz", gzip("time,A,B,C,D\n" + "2024-01-01,1,1,1,1\n".repeat(500_001))))
                .contains("more than 2,000,000 values");
        assertThat(trial("t.csv.gz", "time,A".getBytes(UTF_8))).isEqualTo("t.csv.gz is not a whole gzip file");
        assertThat(trial("../t.csv", "time,A\n2024-01-01,1\n2024-01-02,x".getBytes(UTF_8)))
                .startsWith("../t.csv, line 3: ");
        assertThat(trial("t.csv", "time,B\n2024-01-01,1".getBytes(UTF_8))).contains("no value for 'A'");
    }

    /** Asks for a stream, and reads only its first byte. */
    private void stall(String view) throws IOException {
        HttpRequest request =
                operator.request("GET", "dashboard/live/" + view, "").build();
        Socket socket = closedLater(new Socket());
        socket.setReceiveBufferSize(1024);
        socket.connect(
                new InetSocketAddress(request.uri().getHost(), request.uri().getPort()));
        String head = "GET /api/dashboard/live/%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\n\r\n";
        socket.getOutputStream()
                .write(head.formatted(
                                view,
                                request.headers().firstValue("Authorization").orElseThrow())
                        .getBytes(UTF_8));
        assertThat(socket.getInputStream().read()).isEqualTo('H');
    }

    private List<Long> sequences(String parameters) {
        return operator.list("dashboard/alerts?" + parameters, JsonNode.class).stream()
                .map(line -> line.at("/alert/sequence").asLong())
                .toList();
    }

    /** The detail of the refusal. */
    private String trial(String name, byte[] trace) {
        String part = "--edge\r\nContent-Disposition: form-data; name=\"%1$s\"; filename=\"%1$s\"\r\n\r\n";
        String options = Json.write(Map.of("query", QUERY, "traces", List.of(Map.of("name", name))));
        List<byte[]> body = List.of(
                (part.formatted("options") + options + "\r\n" + part.formatted("trace")).getBytes(UTF_8),
                trace,
                "\r\n--edge--\r\n".getBytes(UTF_8));
        HttpResponse<String> response = Rest.send(operator.request("POST", "dashboard/trial", "")
                .header("Content-Type", "multipart/form-data; boundary=edge")
                .POST(HttpRequest.BodyPublishers.ofByteArrays(body)));
        assertThat(response.statusCode()).as(response.body()).isEqualTo(400);
        return Json.read(response.body(), JsonNode.class).get("detail").asText();
    }

    private static byte[] gzip(String text) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        }
        return packed.toByteArray();
    }
}
