package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RECOVERED;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static kakt.engine.alert.Alert.State.STALE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import kakt.client.Source;
import kakt.engine.alert.Phase;
import kakt.engine.status.NetworkStatus;
import kakt.format.Json;
import kakt.jms.Destinations;
import kakt.jms.server.Passwords;
import kakt.server.admin.Administration.Credentials;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Hubs a and b run in Arquillian's server, and c and d in a second one, joined by bridges. */
class TwoServersIT extends ServerTest {
    private static final String CHAIN = """
            hubs:
              secret: %s
              timeout: 8s
              stale-after: 12s
              sites:
                - {name: a, items: [A], broker: "%s"}
                - {name: b, broker: "%2$s"}
                - {name: c, broker: "%s"}
                - {name: d, items: [D, E], broker: "%3$s"}
              routes:
                - {name: east, stops: [a, b, c, d]}
                - {name: west, stops: [d, c, b, a]}
            """;

    private final String secret = Passwords.fresh();

    @AfterEach
    void removeTheHubs() {
        apply("hubs:");
    }

    @Test
    void aQuerySpansTwoServersAndOutlivesTheDeathOfOne() throws IOException {
        SecondServer second = closedLater(new SecondServer());
        second.start();
        second.succeed("POST", "apply", chain(Passwords.fresh(), second.brokerUrl()));
        apply(chain(secret, second.brokerUrl()));
        eventually(() -> assertThat(linkToTheSecondServer()).isEqualTo(NetworkStatus.State.DOWN));
        second.succeed("POST", "apply", chain(secret, second.brokerUrl()));
        eventually(() -> assertThat(linkToTheSecondServer()).isEqualTo(NetworkStatus.State.UP));

        apply("queries: [{name: total, items: [A, D, E], when: sum >= 100}]");
        Credentials login = Json.read(second.succeed("POST", "sources", "{\"name\": \"far\"}"), Credentials.class);
        Source far = closedLater(Source.connect(login.url(), "far", login.password()));
        plain("near").send("A", 10);
        far.update(Map.of("D", 10, "E", 10));
        expectPhase("total", Phase.OK);
        far.update("D", 80);
        expectAlerts(FIRING);
        assertThat(second.succeed("GET", "values?item=A", "")).contains("\"value\":10");

        second.close();
        far.update("D", 79);
        HttpResponse<String> late = operator.call("GET", "values?item=D", "");
        assertThat(late.statusCode()).isEqualTo(504);
        assertThat(late.body()).contains("D from hub d");
        assertThat(expectAlerts(FIRING, STALE).get(1).staleSources()).containsExactly("hub d");

        second.start();
        expectAlerts(FIRING, STALE, RECOVERED, RESOLVED);
        expectNoMoreAlertsThan(FIRING, STALE, RECOVERED, RESOLVED);
        assertThat(operator.list("values?item=D", JsonNode.class)
                        .get(0)
                        .path("value")
                        .asInt())
                .isEqualTo(79);
    }

    @Test
    void theSecretOpensOnlyTheHubsThatRunHere() {
        apply(chain(secret, "tcp://127.0.0.1:" + SecondServer.PORTS.broker()));
        JMSContext hub = connect("kakt.hub", secret);
        send(hub, Destinations.hub("b"));

        for (String queue : List.of(Destinations.hub("c"), Destinations.BUSES, Destinations.UPDATES)) {
            assertThatThrownBy(() -> send(hub, queue)).isInstanceOf(JMSRuntimeException.class);
        }
        assertThatThrownBy(() -> send(connect(addSource("s")), Destinations.hub("b")))
                .isInstanceOf(JMSRuntimeException.class);
        assertThat(new Rest("kakt.hub", secret).call("GET", "hubs", "").statusCode())
                .isEqualTo(403);
    }

    private static void send(JMSContext context, String queue) {
        context.createProducer().send(context.createQueue(queue), "not a bus");
    }

    private static String chain(String secret, String secondBroker) {
        return CHAIN.formatted(secret, TestHome.access().brokerUrl(), secondBroker);
    }

    private NetworkStatus.State linkToTheSecondServer() {
        return Json.read(operator.succeed("GET", "hubs", ""), NetworkStatus.class).links().stream()
                .filter(link -> link.from().equals("b") && link.to().equals("c"))
                .findAny()
                .orElseThrow()
                .state();
    }
}
