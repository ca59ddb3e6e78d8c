package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RECOVERED;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static kakt.engine.alert.Alert.State.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import kakt.client.Source;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import org.junit.jupiter.api.Test;

/** A dead source neither hides a breach nor ends one, and a slow server kills no source. */
class SilenceIT extends ServerTest {
    @Test
    void oneSilentSourceOfTenIsNamedAndStillCounts() {
        List<String> items = IntStream.range(0, 10).mapToObj(i -> "I" + i).toList();
        apply("queries: [{name: q, items: " + items + ", when: sum >= 109}, {name: nine, items: " + items
                + ", when: sum < 100}]\n" + "sources: [{name: s0, items: [I0], stale-after: 3s}]");
        List<Publisher> others = IntStream.range(1, 10)
                .mapToObj(i -> publisher(i % 2 == 0 ? Publisher.Kind.PLAIN : Publisher.Kind.CLIENT, "s" + i))
                .toList();
        IntStream.range(1, 10).forEach(i -> others.get(i - 1).send("I" + i, 10));
        plain("s0").send("I0", 10);
        Instant silentFrom = Instant.now();

        eventually(() -> assertThat(query("q").staleSources()).containsExactly("s0"));
        IntStream.range(1, 10).forEach(i -> others.get(i - 1).send("I" + i, 11));

        expectPhase("q", Phase.FIRING);
        List<Alert> latest = alerts().stream()
                .filter(alert ->
                        alert.time().isAfter(silentFrom) && alert.query().equals("q"))
                .toList();
        assertThat(latest).extracting(Alert::state).containsExactly(STALE, FIRING);
        assertThat(latest).allSatisfy(alert -> assertThat(alert.staleSources()).containsExactly("s0"));
        assertThat(latest.get(0).time()).isBefore(silentFrom.plusSeconds(4));
        assertThat(alerts()).noneMatch(alert -> alert.query().equals("nine") && alert.state() == FIRING);
    }

    @Test
    void aSourceThatIsCutWhileFiringResolvesNothing() {
        Publisher cut = plain("cut");
        Publisher other = plain("other");
        apply(
                "queries: [{name: q, items: [A, B], when: sum >= 10}]\nsources: [{name: cut, items: [A], stale-after: 2s}]");
        cut.send("A", 8);
        other.send("B", 8);
        expectAlerts(FIRING, STALE);

        other.send("B", 0);
        expectNoMoreAlertsThan(FIRING, STALE);
        cut.send("A", 12);

        expectAlerts(FIRING, STALE, RECOVERED);
        assertThat(query("q").state()).isEqualTo(Phase.FIRING);
    }

    @Test
    void aQuietClientBeatsAndSoStaysFresh() throws InterruptedException {
        Source client = client("s");
        apply("queries: [{name: q, items: [A], when: sum >= 10}]\nsources: [{name: s, items: [A], stale-after: 2s}]");
        client.update("A", 1);

        Thread.sleep(4000);

        assertThat(source("s").heartbeats()).isPositive();
        assertThat(alerts()).isEmpty();
    }

    @Test
    void aConsumerHeldUpPastTheDeadlineSeesNoDeadSourceAndLosesNothing() throws Exception {
        Publisher plain = plain("plain");
        Source client = client("client");
        Listener listener = closedLater(new Listener());
        apply("""
                queries: [{name: q, items: [A, B], when: sum >= 100}]
                sources: [{name: plain, items: [A], stale-after: 3s}, {name: client, items: [B], stale-after: 3s}]
                """);
        plain.send("A", 1);
        client.update("B", 1);
        expectPhase("q", Phase.OK);

        listener.holdUp();
        try {
            for (int value : new int[] {1, 1, 500, 500, 500, 1, 1, 500, 500, 500, 1, 1}) {
                plain.send("A", value);
                Thread.sleep(500);
            }
        } finally {
            listener.letGo();
        }

        eventually(() -> {
            plain.send("A", 1);
            assertThat(query("q").state()).isEqualTo(Phase.OK);
            assertThat(alerts())
                    .extracting(Alert::state)
                    .startsWith(FIRING)
                    .endsWith(RESOLVED)
                    .doesNotContain(STALE);
        });
    }
}
