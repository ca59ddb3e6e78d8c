package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import kakt.format.Json;
import kakt.server.traffic.Tolls.Toll;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kakt with other people's real programs: Alertmanager, Python, Qpid Proton and stomp.py. */
@EnabledIfSystemProperty(
        named = "kakt.peers",
        matches = "true",
        disabledReason = "needs the packages that .ci/run names")
class PeersIT extends ServerTest {
    private static final String METERS = """
            queries: [{name: q, items: [A, B, C], when: sum >= 1000, labels: {1st desk: "é"}}]
            sources: [{name: one, heartbeat: 1h}, {name: two, heartbeat: 1h}]
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"from kakt import", "from proton", "import stomp"})
    void anExampleOfTheManualPublishes(String words) throws IOException {
        apply("queries: [{name: q, items: [meter-1/kw, meter-1/kvar], when: sum >= 5.9}]");

        assertThat(Python.runExample(words, addSource("meter-1"))).isZero();

        assertThat(expectAlerts(FIRING).get(0).low()).isEqualByComparingTo("5.9");
        assertThat(deadLetters()).isEmpty();
    }

    @Test
    void pythonSourcesKeepQuietAndStillRaiseTheExactAlertsAcrossAKill() throws IOException {
        Alertmanager alertmanager = closedLater(new Alertmanager(folder));
        apply(METERS + "notify: [{name: am, alertmanager: '" + alertmanager.url() + "/'}]");
        Python one = closedLater(Python.source(addSource("one")));
        Python two = closedLater(Python.source(addSource("two")));
        two.run("source.update('C', 0.1)");
        for (int i = 0; i < 30; i++) {
            one.run("for i in range(20): source.update_all({'A': 100 + i % 3, 'B': 0.2})");
            query("q");
        }
        assertThat(one.attempt("source.update_all({'A': 5000, 'B': float('nan')})"))
                .startsWith("ValueError");
        one.run("source.update('A', 103)");

        two.run("source.update('C', 896.8)");
        assertThat(expectAlerts(FIRING).get(0).high()).isEqualByComparingTo("1000");
        Toll toll = operator.list("traffic", Toll.class).get(0);
        assertThat(toll.bytes()).isLessThan(toll.bytesIfStreamed() / 4);
        eventually(() -> assertThat(alertmanager.active()).hasSize(1));
        JsonNode before = alertmanager.active().get(0);
        assertThat(before.get("labels"))
                .isEqualTo(Json.mapper().valueToTree(Map.of("alertname", "q", "kakt", "firing", "_1st_desk", "é")));

        kill();
        alertmanager.restart();
        one.run("source.update('A', 104)");
        start();

        eventually(() -> assertThat(alertmanager.active())
                .extracting(alert -> alert.get("startsAt"))
                .containsExactly(before.get("startsAt")));
        apply(METERS.replace("é", "another"));
        one.run("source.update('A', 102.99); source.close()");
        expectAlerts(FIRING, RESOLVED);
        eventually(() -> assertThat(alertmanager.active()).isEmpty());
    }

    @Test
    void anAlertmanagerThatRestartsIsToldAgain() throws IOException {
        Alertmanager alertmanager = closedLater(new Alertmanager(folder));
        apply("""
                queries: [{name: q, items: [A], when: sum >= 10}]
                sources: [{name: s, items: [A], stale-after: 1s}]
                notify: [{name: am, alertmanager: '%s', pulse: 5s}]
                """.formatted(alertmanager.url()));
        plain("s").sendBody("{\"time\": 1381240987120, \"values\": {\"A\": 11}}");
        ThrowingRunnable allAreActive = () -> assertThat(alertmanager.active())
                .extracting(alert -> alert.at("/labels/kakt").asText())
                .containsExactlyInAnyOrder("firing", "stale", "watchdog");
        eventually(allAreActive);

        alertmanager.restart();

        eventually(allAreActive);
        operator.succeed("POST", "receivers/am/test", "");
        assertThat(alertmanager.active())
                .anyMatch(alert -> alert.at("/labels/alertname").asText().equals("kakt-test"));
    }

    @Test
    void aWrongPasswordIsRaisedAtOnce() throws IOException {
        Python python = closedLater(Python.source(addSource("one")));

        assertThat(python.attempt("kakt.Source(os.environ['KAKT_URL'], 'one', 'wrong')"))
                .contains("refused the user and password");
    }
}
