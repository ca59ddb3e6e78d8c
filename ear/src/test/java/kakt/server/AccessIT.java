package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityRuntimeException;
import java.util.List;
import kakt.engine.alert.Phase;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import kakt.jms.Destinations;
import kakt.jms.broker.Stamps;
import kakt.server.admin.Administration.Credentials;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A source speaks for itself alone, and so does a page. {@link RolesIT} walks every route. */
class AccessIT extends ServerTest {
    static final String[][] FROM_ANOTHER_SITE = {
        {"Origin", "http://other.example"},
        {"Origin", "null"},
        {"Sec-Fetch-Site", "same-site"},
        {"Sec-Fetch-Site", "cross-site"}
    };

    @Test
    void aPageFromAnotherSiteCannotUseTheOperatorsBrowser() {
        for (String[] header : FROM_ANOTHER_SITE) {
            assertThat(Rest.send(operator.request("PUT", "sources", "[\"s\"]").headers(header))
                            .statusCode())
                    .isEqualTo(403);
        }
        assertThat(operator.list("sources", SourceStatus.class)).isEmpty();
    }

    @Test
    void basicCredentialsThatAreNotBase64AreAskedForAgain() {
        for (String header : List.of("Basic !", "basic a:b", "Basic YTpiYw", "Basic  YTpi", "Basic =")) {
            for (String path : List.of("/", "/api/queries")) {
                var refusal = Rest.send(Rest.anonymous(path).header("Authorization", header));
                assertThat(refusal.statusCode()).as(header).isEqualTo(401);
                assertThat(refusal.headers().firstValue("WWW-Authenticate")).hasValue("Basic realm=\"Kakt\"");
            }
        }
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
