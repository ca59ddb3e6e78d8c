package kakt.cli;

import static kakt.cli.Served.eventually;
import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSContext;
import java.time.Instant;
import java.util.List;
import kakt.client.Source;
import kakt.engine.alert.Alert;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Served.Shared.class)
class RestartIT {
    private static final List<String> HELD = List.of("held-client", "held-plain");

    private final Served served;

    RestartIT(Served served) {
        this.served = served;
    }

    @Test
    void pendingAndFiringSurviveKillNine() throws Exception {
        served.apply("""
                queries:
                  - {name: held-client, items: [by-client], when: sum >= 10, for: 20s}
                  - {name: held-plain, items: [by-plain], when: sum >= 10, for: 20s}
                """);
        try (Source source = served.connect("survivor")) {
            Instant start = Instant.ofEpochMilli(System.currentTimeMillis());
            source.update("by-client", 11, start.toEpochMilli());
            publishPlain(11, start.toEpochMilli());
            HELD.forEach(query -> served.awaitState(query, "pending"));

            served.wildFly().destroyForcibly();
            assertThat(served.serve().status()).isEqualTo(1);
            served.start();
            HELD.forEach(query -> served.awaitState(query, "firing"));

            ProcessHandle wildFly = served.wildFly();
            served.serve().process().destroyForcibly();
            eventually(() -> wildFly.info().command().isEmpty());
            served.start();
            for (String query : HELD) {
                eventually(() -> served.query(query).path("low").isNumber());
                assertThat(served.query(query).path("state").asText()).isEqualTo("firing");
                assertThat(served.alerts(query)).singleElement().satisfies(alert -> {
                    assertThat(alert.state()).isEqualTo(FIRING);
                    assertThat(alert.time()).isEqualTo(start.plusSeconds(20));
                });
            }
        }
    }

    @Test
    void valuesThatMovedBackWhileTheServerWasDownResolveOnce() throws Exception {
        served.apply("queries: [{name: away, items: [wanderer], when: sum >= 10}]");
        try (Source source = served.connect("patient")) {
            source.update("wanderer", 11);
            served.awaitState("away", "firing");

            served.close();
            eventually(() -> !source.isConnected());
            for (int step = 1_000_000; step > 0; step--) {
                source.update("wanderer", step);
            }
            served.start();
            served.awaitState("away", "ok");
        }
        List<Alert> alerts = served.alerts("away");
        assertThat(alerts).extracting(Alert::state).containsExactly(FIRING, RESOLVED);
        assertThat(alerts.get(1).incident()).isEqualTo(alerts.get(0).incident());
    }

    private void publishPlain(double value, long timeMillis) throws Exception {
        try (var broker = new ActiveMQConnectionFactory(served.target().brokerUrl());
                JMSContext jms = broker.createContext("plain-survivor", served.password("plain-survivor"))) {
            jms.createProducer()
                    .setProperty("item", "by-plain")
                    .setProperty("value", value)
                    .setProperty("time", timeMillis)
                    .send(jms.createQueue("kakt.in.plain-survivor"), "");
        }
    }
}
