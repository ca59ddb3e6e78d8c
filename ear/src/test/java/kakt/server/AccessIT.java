package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityRuntimeException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import kakt.engine.alert.Phase;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import kakt.jms.Destinations;
import kakt.jms.broker.Stamps;
import kakt.server.admin.Administration.Credentials;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The server is closed by default, and a source speaks for itself alone. */
class AccessIT extends ServerTest {
    @Test
    void restNeedsTheOperatorsCredentials() {
        Credentials source = addSource("s");

        for (String path : List.of("/", "/api/queries", "/api/sources", "/api/alerts", "/api/dead-letters")) {
            HttpResponse<String> refusal = Rest.send(Rest.anonymous(path));
            assertThat(refusal.statusCode()).isEqualTo(401);
            assertThat(refusal.headers().firstValue("Content-Type").orElseThrow())
                    .startsWith("application/problem+json");
        }
        assertThat(new Rest(operator.user(), "wrong").call("GET", "queries", "").statusCode())
                .isEqualTo(401);
        assertThat(new Rest(source.user(), source.password())
                        .call("GET", "queries", "")
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void managementAdmitsNobodyByPassword() {
        URI management = TestHome.access().readinessUrl().resolve("/management");

        assertThat(Rest.send(operator.request("GET", "", "").uri(management)).statusCode())
                .isIn(401, 403);
    }

    @Test
    void aPageFromAnotherSiteCannotUseTheOperatorsBrowser() {
        for (String[] header : new String[][] {{"Origin", "http://other.example"}, {"Sec-Fetch-Site", "same-site"}}) {
            assertThat(Rest.send(operator.request("PUT", "sources", "[\"s\"]").headers(header))
                            .statusCode())
                    .isEqualTo(403);
        }
        assertThat(operator.list("sources", SourceStatus.class)).isEmpty();
    }

    @Test
    void theBrokerNeedsCredentials() {
        addSource("s");

        assertRefused(() -> connect(null, null).createMessage());
        assertRefused(() -> connect("s", "wrong").createMessage());
    }

    @Test
    void aSourceReachesNoAddressButItsOwn() {
        addSource("other");
        JMSContext context = connect(addSource("s"));

        for (String queue : List.of(
                Destinations.inbound("other"),
                Destinations.UPDATES,
                Destinations.REPLAY,
                "kakt.last.s",
                Destinations.DEAD_LETTERS)) {
            assertRefused(() -> new PlainPublisher(context, queue).send("A", 1));
            assertRefused(() -> context.createConsumer(context.createQueue(queue)));
        }
        for (String topic : List.of(Destinations.outbound("other"), Destinations.outbound("s"), Destinations.ALERTS)) {
            assertRefused(() -> context.createProducer().send(context.createTopic(topic), "text"));
        }
        for (String topic : List.of(Destinations.outbound("other"), "kakt.out.*", Destinations.ALERTS)) {
            assertRefused(() -> context.createConsumer(context.createTopic(topic)));
        }
    }

    @Test
    void aSourceCannotPublishAnothersItemByNamingIt() {
        apply("queries: [{name: q, items: [A], when: sum >= 10}]\nsources: [{name: owner, items: [A]}]");
        plain("owner").send("A", 1);
        PlainPublisher other = plain("other");

        other.send(other.context().createProducer().setProperty(Stamps.SOURCE, "owner"), "A", 99);

        eventually(() -> assertThat(deadLetters()).singleElement().satisfies(letter -> {
            assertThat(letter.get("source").asText()).isEqualTo("other");
            assertThat(letter.get("reason").asText()).contains("owner");
        }));
        assertThat(query("q").state()).isEqualTo(Phase.OK);
    }

    @Test
    void theOperatorMaySpeakForAnySource() {
        apply("queries: [{name: q, items: [A], when: sum >= 10}]\nsources: [{name: s, items: [A]}]");

        new PlainPublisher(connect(operator.user(), operator.password()), Destinations.inbound("s")).send("A", 10);

        expectAlerts(FIRING);
    }

    @Test
    void aPasswordIsShownOnceAndEndsWithItsRotationOrItsSource() {
        Credentials first = addSource("s");
        var connected = new PlainPublisher(connect(first), first.queue());
        connected.send("A", 1);
        assertThat(operator.call("POST", "sources", "{\"name\": \"s\"}").statusCode())
                .isEqualTo(409);

        Credentials second =
                Json.read(operator.succeed("POST", "sources?rotate=true", "{\"name\": \"s\"}"), Credentials.class);

        assertThatThrownBy(() -> connected.send("A", 2)).isInstanceOf(JMSRuntimeException.class);
        assertRefused(() -> connect(first).createMessage());
        new PlainPublisher(connect(second), second.queue()).send("A", 3);
        operator.succeed("DELETE", "sources/s", "");
        assertRefused(() -> connect(second).createMessage());
    }

    private static void assertRefused(ThrowingCallable attempt) {
        assertThatThrownBy(attempt).isInstanceOf(JMSSecurityRuntimeException.class);
    }
}
