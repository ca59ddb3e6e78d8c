package kakt.server;

import static java.util.stream.Collectors.toMap;
import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSConsumer;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.format.Json;
import kakt.server.admin.Administration.Credentials;
import org.jboss.arquillian.container.test.api.Deployer;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DatabaseIT extends ServerTest {
    private static final String PROBE = "probe";

    /** Long enough for the retries to reach their longest pause, and for a redelivered message to be given up. */
    private static final Duration OUTAGE = Duration.ofSeconds(6);

    @ArquillianResource
    Deployer deployer;

    @Deployment(name = PROBE, managed = false, testable = false)
    static WebArchive probe() {
        return ShrinkWrap.create(WebArchive.class, "probe.war").addClass(DatabaseProbe.class);
    }

    @BeforeEach
    void deployProbe() {
        deployer.deploy(PROBE);
        closedLater(() -> deployer.undeploy(PROBE));
    }

    @Test
    void anUpdateWritesNoRow() {
        long beforeApply = writes();
        apply("queries: [{name: q, items: [A], when: sum >= 1000}]");
        Publisher publisher = plain("s");
        publisher.send("A", 1);
        expectPhase("q", Phase.OK);
        long before = writes();
        long messagesBefore = source("s").messages();

        // No selector hides a body.
        IntStream.range(0, 1000).forEach(i -> publisher.sendTogether(Map.of("A", i)));

        assertThat(source("s").messages() - messagesBefore).isGreaterThanOrEqualTo(1000);
        assertThat(before).isGreaterThan(beforeApply);
        assertThat(writes() - before).isLessThan(20);
    }

    @Test
    void whileTheDatabaseIsDownNothingIsAnnouncedAndNothingIsLost() throws Exception {
        apply("queries: [{name: q, items: [A], when: sum >= 10}]");
        JMSConsumer topic = alertTopic();
        PlainPublisher publisher = plain("s");
        publisher.send("A", 1);
        expectPhase("q", Phase.OK);

        Duration length = Boolean.getBoolean("kakt.slow") ? Duration.ofSeconds(30) : OUTAGE;
        try (InputStream outage = outage(length)) {
            publisher.send("A", 15);
            assertThat(topic.receive(length.toMillis() / 2)).isNull();
            assertThat(operator.call("GET", "alerts", "").statusCode()).isEqualTo(503);
            publisher.sendBody("unreadable");
            publisher.send("A", 2);
            assertThat(outage.readAllBytes()).isEmpty();
        }

        assertThat(Stream.generate(() -> Json.read(topic.receiveBody(String.class, 30_000), Alert.class)
                                .state())
                        .limit(2))
                .containsExactly(FIRING, RESOLVED);
        expectNoMoreAlertsThan(FIRING, RESOLVED);
        assertThat(deadLetters())
                .extracting(letter -> letter.get("message").asText())
                .containsExactly("unreadable");
    }

    @Test
    void sendersThatOutrunTheAggregatorAreSlowedAndLoseNothing() throws Exception {
        int bodyBytes = 60_000;
        Map<Flood, Credentials> sources =
                Flood.available().stream().collect(toMap(flood -> flood, flood -> addSource(flood.name())));
        Publisher claimant = plain("s");
        Map<Flood, Future<Integer>> sent = new EnumMap<>(Flood.class);
        ExecutorService threads = Executors.newCachedThreadPool();
        closedLater(threads::shutdownNow);

        try (InputStream outage = outage(OUTAGE)) {
            claimant.send("A", 1); // The aggregator waits until it can store the claim.
            sources.forEach((flood, source) ->
                    sent.put(flood, threads.submit(() -> flood.send(source, bodyBytes, OUTAGE.minusSeconds(2)))));
            assertThat(outage.readAllBytes()).isEmpty();
        }

        long bytes = 0;
        for (Flood flood : sent.keySet()) {
            int messages = sent.get(flood).get(1, TimeUnit.MINUTES);
            eventually(() ->
                    assertThat(source(flood.name()).messages()).as(flood.name()).isEqualTo(messages));
            bytes += (long) messages * bodyBytes;
        }
        assertThat(bytes).isLessThan(80L << 20);
        assertThat(deadLetters()).isEmpty();
        assertThat(Files.readString(TestHome.HOME.log())).doesNotContain("cannot read its backlog");
    }

    /** It begins before this returns, and ends with the stream. */
    private static InputStream outage(Duration length) throws Exception {
        HttpRequest stop = Rest.anonymous("/probe/?millis=" + length.toMillis())
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        return HttpClient.newHttpClient()
                .send(stop, HttpResponse.BodyHandlers.ofInputStream())
                .body();
    }

    private static long writes() {
        return Long.parseLong(Rest.send(Rest.anonymous("/probe/")).body());
    }
}
