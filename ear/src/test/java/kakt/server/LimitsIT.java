package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kakt.engine.feed.Feeds;
import kakt.format.QueryFile;
import kakt.jms.plain.Bodies;
import kakt.server.admin.Administration.Credentials;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What passes a limit is refused with its cause, and the server, which has 512 MB of heap, goes on. */
class LimitsIT extends ServerTest {
    private static final int MIB = 1 << 20;
    private static final String HUGE = "1e999999999";

    static Stream<Flood> brokersProtocols() {
        return Flood.available().stream().filter(protocol -> protocol != Flood.HTTP);
    }

    @ParameterizedTest
    @MethodSource("brokersProtocols")
    void aLargeMessageIsTakenUpToItsLimitAndLeavesNoFile(Flood protocol) throws Exception {
        apply("queries: [{name: q, items: [s], when: sum >= 1}]");
        Credentials source = addSource("s");

        protocol.send(source, 17 * MIB, Duration.ZERO);
        protocol.send(source, Bodies.MAX_LENGTH, Duration.ZERO);

        expectAlerts(FIRING);
        expectReasons("longer than 16 MiB");
        eventually(() -> assertThat(filesOfLargeMessages()).isEmpty());
    }

    @Test
    void aStompFrameLargerThanTheHeapIsRefusedEvenBeforeALogin() throws IOException {
        URI broker = URI.create(TestHome.access().brokerUrl());
        try (Socket socket = new Socket(broker.getHost(), broker.getPort())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write(("CONNECT\ncontent-length:" + 600 * MIB + "\n\n").getBytes(UTF_8));
            socket.getOutputStream().write(new byte[33 * MIB]);

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("ERROR")
                    .contains("at most 32 MiB");
        }
    }

    @Test
    void aCompressedMessageIsJudgedByWhatItUnpacksTo() throws JMSException {
        apply("queries: [{name: q, items: [A], when: sum >= 1}]");
        Credentials source = addSource("s");
        var factory = closedLater(new ActiveMQConnectionFactory(source.url()));
        factory.setCompressLargeMessage(true);
        JMSContext context = closedLater(factory.createContext(source.user(), source.password()));
        BytesMessage zeros = context.createBytesMessage();
        zeros.writeBytes(new byte[40 * MIB]);

        context.createProducer().send(context.createQueue(source.queue()), zeros);
        new PlainPublisher(context, source.queue()).sendBody("{\"values\": {\"A\": 1}}" + " ".repeat(MIB));

        expectAlerts(FIRING);
        expectReasons("once it is unpacked");
    }

    @Test
    void aHugeExponentIsRefusedOnEveryWayIn() {
        Credentials source = addSource("s");
        var publisher = new PlainPublisher(connect(source), source.queue());
        String body = "{\"values\": {\"A\": " + HUGE + "}}";

        publisher.send(publisher.context().createProducer(), "A", HUGE);
        publisher.sendBody(body);
        publisher.sendBody("{\"time\": " + HUGE + ", \"values\": {\"A\": 1}}");

        expectReasons("1e100", "1e100", "1e100");
        assertRefused(script(source).call("POST", "publish", body), 400, "1e100");
        assertRefused(script(source).call("POST", "publish", body.replace(HUGE, "9".repeat(MIB))), 400, "digits");
        assertRefused(applying("queries: [{name: q, items: [A], when: sum > " + HUGE + "}]"), 400, "1e100");
        assertRefused(
                operator.call("POST", "silences", "{\"query\": \"q\", \"for\": " + HUGE + "}"), 400, "length of time");
        assertRefused(operator.call("GET", "alerts?limit=" + HUGE, ""), 400, "whole number");
    }

    @Test
    void aRequestPastALimitIsRefused() {
        Rest script = script(addSource("s"));
        byte[] tooLong = new byte[16 * MIB + 1];

        assertRefused(applying(" ".repeat(QueryFile.MAX_CHARS + 1)), 413, "48 MiB");
        assertRefused(
                Rest.send(script.request("POST", "publish", "")
                        .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooLong)))),
                413,
                "16 MiB");
        assertRefused(script.call("POST", "publish", "[" + "{},".repeat(MIB) + "{}]"), 400, "too many parts");
        assertRefused(script.call("POST", "publish", "[".repeat(MIB)), 400, "nests too deep");
        assertRefused(
                script.call("POST", "publish", values(0, Feeds.MOST_ITEMS_OF_A_SOURCE + 1)), 400, "100000 values");
        assertRefused(applying("queries: " + "[ ".repeat(MIB)), 400, "nested");
        assertRefused(
                applying("a: &a [" + "x, ".repeat(9000) + "]\nb: [" + "*a, ".repeat(9000) + "]"),
                400,
                "larger Java heap");
        assertRefused(applying("#" + "温 ".repeat(QueryFile.MAX_CHARS / 4 - 1)), 400, "longer than");
        assertThat(script.succeed("POST", "publish", values(0, 1))).contains("windows");
    }

    @Test
    void theServersOwnManagementMayNotBeCalled() {
        String url = "'" + TestHome.access().readinessUrl() + "'";

        assertRefused(
                applying("queries: [{name: q, items: [A], when: sum > 1}]\nnotify: [{name: n, webhook: " + url + "}]"),
                400,
                "own management");
        assertRefused(applying("sources: [{name: s, items: [A], poll: {url: " + url + "}}]"), 400, "own management");
        assertThat(operator.succeed("GET", "queries", "")).isEqualTo("[]");
    }

    @Test
    @EnabledIfSystemProperty(named = "kakt.slow", matches = "true", disabledReason = "stores 100,000 items")
    void aSourceThatInventsItemsKeepsItsOldOnes() {
        apply("queries: [{name: q, items: [i0], when: sum >= 2}]");
        PlainPublisher publisher = plain("s");

        for (int from = 0; from < 3 * Feeds.MOST_ITEMS_OF_A_SOURCE; from += 20_000) {
            publisher.sendBody(values(from, from + 20_000));
            query("q");
        }
        publisher.send("i0", 2);

        expectAlerts(FIRING);
        assertThat(deadLetters())
                .hasSize(10)
                .allMatch(letter -> letter.toString().contains("at most 100000 items"));
    }

    private static String values(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(item -> "\"i" + item + "\":1")
                .collect(joining(",", "{\"values\":{", "}}"));
    }

    private static Rest script(Credentials source) {
        return new Rest(source.user(), source.password());
    }

    private HttpResponse<String> applying(String file) {
        return operator.call("POST", "apply", file);
    }

    private static void assertRefused(HttpResponse<String> response, int status, String cause) {
        assertThat(response.statusCode() + " " + response.body())
                .startsWith(status + " ")
                .contains(cause);
    }

    private void expectReasons(String... causes) {
        eventually(() -> assertThat(deadLetters())
                .zipSatisfy(
                        List.of(causes),
                        (letter, cause) ->
                                assertThat(letter.get("reason").asText()).contains(cause)));
    }

    private static List<Path> filesOfLargeMessages() throws IOException {
        try (Stream<Path> files = Files.list(TestHome.HOME.folder().resolve("server/data/activemq/largemessages"))) {
            return files.toList();
        }
    }
}
