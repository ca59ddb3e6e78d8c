package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSConsumer;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.format.Json;
import org.jboss.arquillian.container.test.api.Deployer;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DatabaseIT extends ServerTest {
    private static final String PROBE = "probe";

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

        HttpRequest stop = Rest.anonymous("/probe/")
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        try (InputStream outage = HttpClient.newHttpClient()
                .send(stop, HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            publisher.send("A", 15);
            assertThat(topic.receive(DatabaseProbe.OUTAGE.toMillis() / 2)).isNull();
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

    private static long writes() {
        return Long.parseLong(Rest.send(Rest.anonymous("/probe/")).body());
    }
}
