package kakt.server.poll;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import kakt.engine.Decimal;
import kakt.engine.Event.Polled;
import kakt.engine.Outcome;
import kakt.engine.query.Poll;
import kakt.server.http.AllowList;
import kakt.server.http.Calls;
import kakt.server.http.SystemResolver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpPollerTest {
    private static final String SECRET = "s3cret";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<HttpExchange> requests = new CopyOnWriteArrayList<>();
    private HttpPoller poller = pollerWithin(Duration.ofSeconds(30));
    private HttpServer server;
    private volatile HttpHandler handler;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            requests.add(exchange);
            handler.handle(exchange);
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
        threads.shutdownNow();
    }

    @Test
    void sendsTheHeadersAndKeepsNamesAsTextInUrlAndPointer() {
        handler = exchange -> answer(exchange, 200, "{\"EUR/USD ~&温\": {\"last\": 1.10000000000000000001}}");

        Polled end = poll("/{item}", "/{item}/last", "EUR/USD ~&温").join();

        assertThat(end.values()).containsExactly(Map.entry("EUR/USD ~&温", Decimal.parse("1.10000000000000000001")));
        assertThat(requests.get(0).getRequestURI().getRawPath()).isEqualTo("/EUR%2FUSD%20%7E%26%E6%B8%A9");
        assertThat(requests.get(0).getRequestHeaders().getFirst("Authorization"))
                .isEqualTo(SECRET);
    }

    @Test
    void oneRequestAsksForSeveralItemsAndKeepsThoseThatAreThere() {
        handler = exchange ->
                answer(exchange, 200, "{\"A\": {\"last\": \"0.1\"}, \"B,C\": {\"last\": 2}, \"D\": {\"last\": null}}");

        Polled end = poll("/?symbols={items}", "/last", "A", "B,C", "D").join();

        assertThat(requests.get(0).getRequestURI().getRawQuery()).isEqualTo("symbols=A,B%2CC,D");
        assertThat(end.values()).isEqualTo(Map.of("A", Decimal.of(0.1), "B,C", Decimal.of(2)));
        assertThat(end.failure()).endsWith("for D");
    }

    @Test
    void notModifiedRepeatsTheEarlierValues() {
        handler = exchange -> {
            exchange.getResponseHeaders().set("ETag", "\"v1\"");
            boolean known = "\"v1\"".equals(exchange.getRequestHeaders().getFirst("If-None-Match"));
            answer(exchange, known ? 304 : 200, known ? "" : "7");
        };
        poll("/{item}", "", "A").join();

        assertThat(poll("/{item}", "", "A").join().values()).containsEntry("A", Decimal.of(7));
        assertThat(requests.get(1).getRequestHeaders()).containsKey("If-none-match");
    }

    @Test
    void retryAfterIsSecondsOrADate() {
        String inAnHour = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                ZonedDateTime.now(ZoneOffset.UTC).plusHours(1));

        assertThat(retryAfter("120")).isEqualTo(120_000);
        assertThat(retryAfter(inAnHour)).isBetween(3_000_000L, 3_600_000L);
        assertThat(retryAfter("9".repeat(30))).isEqualTo(Duration.ofDays(1).toMillis());
        assertThat(retryAfter("soon")).isZero();
    }

    @Test
    void followsNoRedirect() {
        handler = exchange -> {
            exchange.getResponseHeaders().set("Location", "/elsewhere");
            answer(exchange, 302, "");
        };

        assertThat(poll("/{item}", "", "A").join().failure()).contains("302", "redirects");
        assertThat(requests).hasSize(1);
    }

    @Test
    void dropsAReplyThatNeverEnds() {
        handler = exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[65_536]);
            }
        };

        assertThat(poll("/{item}", "", "A").join().failure()).contains("longer than");
    }

    @Test
    void aReplyThatStallsRunsOutOfTime() {
        poller = pollerWithin(Duration.ofMillis(300));
        handler = exchange -> exchange.sendResponseHeaders(200, 0);

        assertThat(poll("/{item}", "", "A").join().failure()).contains("within 300 ms");
    }

    @Test
    void slowRequestsHoldUpNoOther() {
        handler = exchange -> {
            if (exchange.getRequestURI().getPath().equals("/quick")) {
                answer(exchange, 200, "1");
            }
        };
        List<CompletableFuture<Polled>> slow = IntStream.range(0, 20)
                .mapToObj(i -> poll("/{item}", "", "slow"))
                .toList();

        assertThat(poll("/{item}", "", "quick").join().failure()).isNull();
        assertThat(slow).noneMatch(CompletableFuture::isDone);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {SECRET, "\"" + SECRET + "\"", "\"NaN\"", "1e999999999", "1e9999999999999", "true", "[1]", ""})
    void aBadReplyGivesNoValueAndIsNotQuoted(String body) {
        handler = exchange -> answer(exchange, 200, body);

        Polled end = poll("/{item}?key=" + SECRET, "", "A").join();

        assertThat(end.values()).isEmpty();
        assertThat(end.failure()).startsWith("its reply").doesNotContain(SECRET);
    }

    @Test
    void aBadUrlIsNotQuoted() {
        assertThat(poll("/{item}?key=" + SECRET + " ^", "", "A").join().failure())
                .contains("url")
                .doesNotContain(SECRET);
    }

    private long retryAfter(String header) {
        handler = exchange -> {
            exchange.getResponseHeaders().set("Retry-After", header);
            answer(exchange, 429, "");
        };
        return poll("/{item}", "", "A").join().retryAfterMillis();
    }

    private CompletableFuture<Polled> poll(String path, String pointer, String... items) {
        var poll = new Poll(
                "http://127.0.0.1:" + server.getAddress().getPort() + path,
                Map.of("Authorization", SECRET),
                pointer,
                1);
        return poller.poll(new Outcome.PollRequest("s", 1, poll, List.of(items)));
    }

    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }

    private static HttpPoller pollerWithin(Duration timeLimit) {
        return new HttpPoller(new Calls(new AllowList("127.0.0.1", 9990, new SystemResolver()), timeLimit));
    }
}
