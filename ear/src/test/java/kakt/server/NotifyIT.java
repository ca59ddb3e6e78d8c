package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kakt.engine.Outcome.Difference;
import kakt.engine.Outcome.Difference.Action;
import kakt.engine.alert.Alert;
import kakt.engine.notify.Silence;
import kakt.format.Json;
import kakt.server.notify.ReceiverStatus;
import kakt.server.notify.ReceiverStatus.State;
import org.junit.jupiter.api.Test;

class NotifyIT extends ServerTest {
    private static final String QUERIES = """
            queries:
              - {name: 温度, items: [A], when: sum >= 10, labels: {desk: equities}}
              - {name: other, items: [B], when: sum >= 10}
            """;

    @Test
    void anAlertThatIsAlwaysRefusedDoesNotHoldUpTheLaterOnes() throws Exception {
        Hook hook = hook();
        apply("""
                queries: [{name: %s, items: [A], when: sum >= 1}, {name: q, items: [B], when: sum >= 1}]
                notify: [{name: pager, %s}]
                """.formatted(Hook.INDIGESTIBLE, hook.keys()));
        Publisher publisher = plain("s");
        publisher.send("A", 1);
        eventually(() -> assertThat(hook.calls()).isNotEmpty());
        publisher.send("B", 1);

        eventually(() ->
                assertThat(deadLetters()).singleElement().asString().contains("pager", "HTTP 422", Hook.INDIGESTIBLE));
        eventually(() -> assertThat(operator.succeed("GET", "receivers", "")).contains("\"ok\"", "\"waiting\":0"));
        assertThat(hook.taken()).extracting(Alert::query).containsExactly("q");
    }

    @Test
    void eachReceiverGetsItsOwnAlertsSignedWhateverTheOthersDo() throws IOException {
        Hook all = hook();
        Hook equities = hook();
        Hook elsewhere = hook();
        Hook moved = hook().answering(307, Map.of("Location", elsewhere.url()));
        Hook busy = hook().answering(429, Map.of("Retry-After", "3600"));
        declare(
                "name: hung, " + hook().answering(Hook.HANG).keys(),
                "name: moved, " + moved.keys(),
                "name: busy, " + busy.keys(),
                "name: gone, " + hook().answering(410).keys(),
                "name: all, headers: {X-Key: hush-key}, " + all.keys(),
                "name: equities, match: {desk: equities}, " + equities.keys().replace("//", "//me:hush%21@"));
        Publisher source = plain("s");

        source.send("A", 11);
        source.send("B", 11);
        source.send("A", 1);

        List<Alert> alerts = expectAlerts(FIRING, FIRING, RESOLVED);
        eventually(() -> assertThat(all.taken()).isEqualTo(alerts));
        eventually(() -> assertThat(equities.taken()).containsExactly(alerts.get(0), alerts.get(2)));
        assertThat(all.calls().get(0).headers().firstValue("X-Key")).contains("hush-key");
        assertThat(equities.calls().get(0).headers().firstValue("Authorization"))
                .contains("Basic bWU6aHVzaCE=");
        eventually(() -> assertThat(moved.calls()).hasSizeGreaterThan(2));
        assertThat(elsewhere.calls()).isEmpty();
        assertThat(busy.calls()).hasSize(1);
        assertThat(receivers())
                .extracting(ReceiverStatus::name, ReceiverStatus::state, ReceiverStatus::waiting)
                .contains(tuple("moved", State.FAILING, 3L), tuple("gone", State.GONE, 3L), tuple("all", State.OK, 0L));
        assertThat(operator.succeed("GET", "receivers", "") + Files.readString(TestHome.HOME.log()))
                .contains("it answered HTTP 307, and redirects are not followed")
                .doesNotContain("hush", Hook.SECRET);
    }

    @Test
    void aFailingReceiverGetsEveryAlertInOrderAndUnderOneIdAcrossAKill() throws IOException {
        Hook hook = hook().answering(500);
        declare("name: pager, " + hook.keys());
        Publisher source = plain("s");
        IntStream.range(0, 5).forEach(i -> source.send("A", i % 2 == 0 ? 11 : 1));
        List<Alert> alerts = expectAlerts(FIRING, RESOLVED, FIRING, RESOLVED, FIRING);
        String silence = silence("{\"query\": \"other\", \"for\": \"1h\"}");
        source.send("B", 11);
        Alert held =
                expectAlerts(FIRING, RESOLVED, FIRING, RESOLVED, FIRING, FIRING).get(5);
        eventually(() -> assertThat(hook.calls()).hasSizeGreaterThan(1));

        kill();
        hook.answering(200);
        start();

        eventually(() -> assertThat(hook.taken()).isEqualTo(alerts));
        assertThat(hook.calls())
                .allMatch(call -> call.id().equals(call.alert().id()))
                .filteredOn(call -> call.status() == 500)
                .allMatch(call -> call.alert().equals(alerts.get(0)));
        operator.succeed("DELETE", "silences/" + silence, "");
        eventually(() -> assertThat(hook.taken()).hasSize(6).endsWith(held));
    }

    @Test
    void aSilenceLeavesNoIncidentOpenAndHidesNoneThatOutlastsIt() throws IOException {
        Hook hook = hook();
        declare("name: pager, " + hook.keys());
        Publisher source = plain("s");
        source.send("A", 11);
        expectAlerts(FIRING);

        String silence = silence("{\"match\": {\"desk\": \"equities\"}, \"for\": \"1h\"}");
        IntStream.of(1, 11, 1).forEach(value -> source.send("A", value));
        expectAlerts(FIRING, RESOLVED, FIRING, RESOLVED);
        operator.succeed("DELETE", "silences/" + silence, "");
        silence("{\"query\": \"温度\", \"for\": \"2s\"}");
        source.send("A", 11);

        List<Alert> alerts = expectAlerts(FIRING, RESOLVED, FIRING, RESOLVED, FIRING);
        eventually(() -> assertThat(hook.taken()).containsExactly(alerts.get(0), alerts.get(1), alerts.get(4)));
        assertThat(operator.list("silences", Silence.class)).isEmpty();
        assertThat(Stream.of(
                        "{\"for\": \"1h\"}",
                        "{\"query\": \"q\"}",
                        "{\"query\": \"q\", \"for\": \"999999d\"}",
                        "{\"query\": \"q\", \"for\": \"1h\", \"mach\": {\"a\": \"b\"}}",
                        "[]"))
                .allMatch(wish -> operator.call("POST", "silences", wish).statusCode() == 400);
    }

    @Test
    void aMendedReceiverGetsWhatWaitedAndAPrunedOneIsForgotten() throws IOException {
        Hook mended = hook();
        declare("name: pager, " + hook().answering(410).keys());
        plain("s").send("A", 11);
        eventually(() -> assertThat(receivers()).singleElement().matches(pager -> pager.state() == State.GONE));

        assertThat(declare("name: pager, " + mended.keys()))
                .contains(new Difference(Action.UPDATED, Difference.Subject.RECEIVER, "pager", List.of("webhook")));
        eventually(() -> assertThat(mended.taken()).extracting(Alert::state).containsExactly(FIRING));
        assertThat(operator.succeed("POST", "receivers/pager/test", "")).contains("\"failure\":null");
        assertThat(mended.taken()).extracting(Alert::state).containsExactly(FIRING, FIRING, RESOLVED);

        assertThat(operator.succeed("POST", "apply?prune=true&dryRun=true", QUERIES))
                .contains("pager");
        assertThat(receivers()).hasSize(1);
        operator.succeed("POST", "apply?prune=true", QUERIES);
        assertThat(receivers()).isEmpty();
    }

    @Test
    void theWatchdogIsFedOnlyWhileTheAggregatorTakesItsTurns() throws IOException {
        Hook dog = hook();
        declare("name: dog, pulse: 1s, " + dog.keys().replace("webhook", "watchdog"));
        eventually(() -> assertThat(dog.calls()).hasSizeGreaterThan(1));

        Listener listener = closedLater(new Listener());
        int fed;
        listener.holdUp();
        try {
            fed = dog.calls().size() + 1;
            await().during(Duration.ofSeconds(4)).until(() -> dog.calls().size() <= fed);
        } finally {
            listener.letGo();
        }

        eventually(() -> assertThat(dog.calls()).hasSizeGreaterThan(fed));
        assertThat(dog.calls()).allMatch(call -> call.signed() && call.body().contains("\"state\":\"alive\""));
    }

    private Hook hook() throws IOException {
        return closedLater(new Hook());
    }

    private List<Difference> declare(String... receivers) {
        return apply(QUERIES + "notify: [{" + String.join("}, {", receivers) + "}]");
    }

    private List<ReceiverStatus> receivers() {
        return operator.list("receivers", ReceiverStatus.class);
    }

    private String silence(String wish) {
        return Json.read(operator.succeed("POST", "silences", wish), Silence.class)
                .id();
    }
}
