package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSConsumer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import kakt.engine.Outcome.Difference;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What fires and what does not, for both kinds of publisher. */
class AlertsIT extends ServerTest {
    @ParameterizedTest
    @EnumSource
    void aWeightedSumOverTwoSourcesFiresAndResolvesOnTheTopicAndInRest(Publisher.Kind kind) {
        apply("queries: [{name: net, items: {A: 100, B: -40}, when: sum >= 1000, labels: {desk: equities}}]");
        JMSConsumer topic = alertTopic();
        Publisher one = publisher(kind, "one");
        Publisher two = publisher(kind, "two");
        one.send("A", 12);
        two.send("B", 10);
        expectPhase("net", Phase.OK);

        two.send("B", 5);
        expectAlerts(FIRING);
        one.send("A", 11.99);
        List<Alert> alerts = expectAlerts(FIRING, RESOLVED);

        assertThat(alerts.get(0).labels()).containsEntry("desk", "equities");
        assertThat(alerts.get(1).incident()).isEqualTo(alerts.get(0).incident());
        for (Alert alert : alerts) {
            assertThat(Json.read(topic.receiveBody(String.class, 30_000), Alert.class))
                    .isEqualTo(alert);
        }
    }

    @ParameterizedTest
    @EnumSource
    void applyingAFileAgainChangesNothingAndAThresholdThatClearsResolvesOnce(Publisher.Kind kind) {
        String file = "queries: [{name: q, items: [A], when: sum >= 10}]";
        apply(file);
        publisher(kind, "s").send("A", 15);
        expectAlerts(FIRING);

        assertThat(apply(file)).extracting(Difference::action).containsExactly(Difference.Action.UNCHANGED);
        expectNoMoreAlertsThan(FIRING);

        apply(file.replace("10", "20"));
        expectNoMoreAlertsThan(FIRING, RESOLVED);
    }

    @ParameterizedTest
    @EnumSource
    void swingingAboutTheThresholdAboveClearGivesOneAlert(Publisher.Kind kind) {
        swing(firingAboveClear(kind));

        expectNoMoreAlertsThan(FIRING);
    }

    @ParameterizedTest
    @EnumSource
    void swingingAboveClearCostsLittleTraffic(Publisher.Kind kind) {
        Publisher publisher = firingAboveClear(kind);

        eventually(() -> {
            long before = source("s").messages();
            swing(publisher);
            assertThat(source("s").messages() - before).isLessThan(20);
        });

        publisher.send("A", 899);
        expectAlerts(FIRING, RESOLVED);
    }

    @Test
    void oneDipStartsTheForClockAgain() {
        together(() -> dipTwiceThenHold(Publisher.Kind.PLAIN), () -> dipTwiceThenHold(Publisher.Kind.CLIENT));
    }

    @ParameterizedTest
    @EnumSource
    void tenTenthsMakeOneInAnyOrder(Publisher.Kind kind) {
        List<String> items =
                new ArrayList<>(IntStream.range(0, 10).mapToObj(i -> "I" + i).toList());
        apply("queries: [{name: reached, items: " + items + ", when: sum >= 1}, {name: passed, items: " + items
                + ", when: sum > 1}]");
        Publisher publisher = publisher(kind, "s");

        Collections.shuffle(items, new Random(kind.name().length()));
        items.forEach(item -> publisher.send(item, 0.1));

        expectPhase("passed", Phase.OK);
        assertThat(expectAlerts(FIRING).get(0).query()).isEqualTo("reached");
    }

    @ParameterizedTest
    @EnumSource
    void offsettingChangesInOneMessageRaiseNothing(Publisher.Kind kind) {
        apply("queries: [{name: q, items: [A, B], when: sum >= 101}]");
        Publisher publisher = publisher(kind, "s");

        for (int i = 0; i < 20; i++) {
            publisher.sendTogether(Map.of("A", i % 2 * 100, "B", 100 - i % 2 * 100));
        }
        expectPhase("q", Phase.OK);
        expectNoMoreAlertsThan();

        publisher.sendTogether(Map.of("A", 100, "B", 1));
        expectAlerts(FIRING);
    }

    @ParameterizedTest
    @EnumSource
    void namesStayText(Publisher.Kind kind) {
        String name = "it's A/B; #.* 温 ${x} 1%";
        apply(Json.write(Map.of("queries", List.of(Map.of("name", name, "items", List.of(name), "when", "sum > 1")))));

        publisher(kind, name).send(name, 2);

        assertThat(expectAlerts(FIRING).get(0).query()).isEqualTo(name);
        assertThat(source(name).items()).extracting(SourceStatus.Item::name).containsExactly(name);
    }

    private void dipTwiceThenHold(Publisher.Kind kind) throws InterruptedException {
        String name = kind.name();
        apply("queries: [{name: " + name + ", items: [" + name + "], when: sum >= 10, for: 5s}]");
        Publisher publisher = publisher(kind, name);

        for (int i = 0; i < 2; i++) {
            Instant dip = Instant.now().plusSeconds(4);
            publisher.send(name, 15);
            expectPhase(name, Phase.PENDING);
            Thread.sleep(Math.max(0, Instant.now().until(dip, ChronoUnit.MILLIS)));
            publisher.send(name, 5);
            expectPhase(name, Phase.OK);
        }
        assertThat(alerts(name)).isEmpty();

        Instant held = Instant.ofEpochMilli(System.currentTimeMillis());
        publisher.send(name, 15);
        assertThat(expectAlerts(name, FIRING).get(0).time()).isAfterOrEqualTo(held.plusSeconds(5));
    }

    private Publisher firingAboveClear(Publisher.Kind kind) {
        apply("queries: [{name: q, items: [A], when: sum >= 1000, clear: 900}]");
        Publisher publisher = publisher(kind, "s");
        publisher.send("A", 1020);
        expectAlerts(FIRING);
        return publisher;
    }

    private static void swing(Publisher publisher) {
        IntStream.range(0, 200).forEach(i -> publisher.send("A", i % 2 == 0 ? 980 : 1020));
    }
}
