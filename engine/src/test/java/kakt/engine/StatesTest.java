package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import kakt.engine.Outcome.Difference;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.query.Comparison;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import org.junit.jupiter.api.Test;

class StatesTest {
    private final Rig rig = new Rig();

    @Test
    void waitsForEveryItemThenFiresAndResolvesAsOneIncident() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        rig.publish("s", "a", 500);
        assertThat(rig.status().state()).isEqualTo(Phase.WAITING);
        assertThat(rig.status().missingItems()).containsExactly("b");
        rig.publishAt(rig.now + 7, "t", "b", 1);
        long firedAt = rig.now + 7;
        assertThat(rig.states()).containsExactly("firing");
        rig.publish("s", "a", 20);

        assertThat(rig.states()).containsExactly("firing", "resolved");
        Alert firing = rig.alerts.get(0);
        Alert resolved = rig.alerts.get(1);
        assertThat(firing.time()).isEqualTo(Instant.ofEpochMilli(firedAt));
        assertThat(resolved.incident()).isEqualTo(firing.id()).isNotEqualTo(resolved.id());
        assertThat(resolved.low()).isEqualByComparingTo("21");
        assertThat(resolved.movers()).containsExactly(new Alert.Mover("a", new BigDecimal(20), new BigDecimal(-480)));
    }

    @Test
    void decidesInDecimals() {
        Map<String, BigDecimal> both = Map.of("a", BigDecimal.ONE, "b", BigDecimal.ONE);
        rig.apply(Query.sum("q", both, Comparison.ABOVE, new BigDecimal("0.3")), source("s", "a", "b"));
        Rig.Client client = rig.connect("s").update("a", 0.1, "b", 0.2);
        assertThat(rig.states()).isEmpty();
        client.update("b", new BigDecimal("0.2000000000000000000000000000001"));
        assertThat(rig.states()).containsExactly("firing");
    }

    @Test
    void aHugeValueLeavesNoTraceInTheSum() {
        rig.apply(sum("q", 3, "a", "b"), source("s", "a", "b"));
        rig.publish("s", "a", 1e16, "b", 1);
        rig.publish("s", "a", 1.9999);
        rig.publish("s", "a", 2);
        assertThat(rig.states()).containsExactly("firing", "resolved", "firing");
    }

    @Test
    void swingsWithinClearCostOneAlertAndLittleTraffic() {
        rig.apply(sum("q", 1000, 900.0, 0, "a"), source("s", "a"));
        Rig.Client client = rig.connect("s");
        for (int swing = 0; swing < 100; swing++) {
            client.update("a", 980).update("a", 1020);
        }
        assertThat(rig.states()).containsExactly("firing");
        assertThat(client.sent).hasSizeLessThan(10);
    }

    @Test
    void aDipOfOneSourceAmongSeveralRestartsTheForClock() {
        rig.apply(sum("q", 100, null, 5_000, "a", "b"), source("s", "a"), source("t", "b"));
        rig.publish("s", "a", 100);
        rig.publish("t", "b", 1);
        rig.pass(4_000);
        rig.publish("s", "a", 0);
        rig.publish("s", "a", 100);
        long resumedAt = rig.now;
        rig.pass(4_000);
        assertThat(rig.states()).isEmpty();
        rig.pass(1_000);
        assertThat(rig.states()).containsExactly("firing");
        assertThat(rig.alerts.get(0).time()).isEqualTo(Instant.ofEpochMilli(resumedAt + 5_000));
    }

    @Test
    void oneSourcesOwnTimesEndAFor() {
        rig.apply(sum("q", 100, null, 5_000, "a"), source("s", "a"));
        rig.publishAt(1_000L, "s", "a", 100);
        rig.publishAt(9_000L, "s", "a", 0);
        assertThat(rig.alerts).extracting(alert -> alert.time().toEpochMilli()).containsExactly(6_000L, 9_000L);
    }

    @Test
    void aSourcesOwnTimesEndNoForAcrossALostFrame() {
        rig.apply(sum("q", 100, null, 5_000, "a"), source("s", "a"));
        Rig.Client client = rig.connect("s").update("a", 100);
        client.ordersArrive = () -> false;
        client.agent.update("a", 0, rig.now);
        assertThat(client.agent.land()).as("the lost frame").isNotNull();
        client.say(client.agent.beat());
        rig.pass(6_000);

        client.agent.update("a", 1, rig.now);
        client.say(client.agent.startOver());
        assertThat(rig.states()).isEmpty();
    }

    @Test
    void offsettingUpdatesOfTwoSourcesAMomentApartRaiseNothing() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        rig.publish("s", "a", 0);
        rig.publish("t", "b", 0);
        rig.pass(1_000);
        rig.publish("s", "a", 500);
        rig.pass(20);
        rig.publish("t", "b", -500);
        assertThat(rig.states()).isEmpty();
    }

    @Test
    void applyingAgainKeepsTheStateAndANewThresholdResolves() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        rig.connect("s").update("a", 90).update("a", 100);
        rig.connect("t").update("b", 90).update("b", 100);
        assertThat(rig.states()).containsExactly("firing");
        assertThat(rig.apply(sum("q", 100, "a", "b"), source("s", "a")).differences())
                .extracting(Difference::action)
                .containsOnly(Difference.Action.UNCHANGED);
        long editedAt = rig.now;
        assertThat(rig.apply(sum("q", 201, "a", "b")).differences().get(0).fields())
                .containsExactly("when");
        assertThat(rig.states()).containsExactly("firing", "resolved");
        assertThat(rig.alerts.get(1).time()).isEqualTo(Instant.ofEpochMilli(editedAt));
    }

    @Test
    void aDryRunAndARejectedFileChangeNothing() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        int writes = rig.store.writes;
        Plan other = new Plan(List.of(sum("r", 1, "a")), List.of(source("t", "a")));

        assertThat(rig.command(new Event.Apply(other, true, true)).differences())
                .hasSize(4);
        assertThat(rig.command(new Event.Apply(other, false, false)).rejection())
                .contains("a", "source s");
        assertThat(rig.store.writes).isEqualTo(writes);
    }

    @Test
    void aReplayForgetsOnlyTheItemsOfItsTrace() {
        rig.apply(sum("q", 100, "a", "b", "c"), source("s", "a", "b", "c"));
        rig.publish("s", "a", 0, "b", 10, "c", 80);
        rig.command(new Event.ReplayStarted(List.of("s"), List.of("a", "c"), true));
        rig.publishAt(1L, "s", "a", 50);
        rig.command(new Event.Barrier(1, 1));
        rig.publishAt(2L, "s", "c", 40);
        rig.command(new Event.Barrier(2, 2));
        assertThat(rig.alerts).extracting(Alert::time).containsExactly(Instant.ofEpochMilli(2));
    }

    @Test
    void deletingAFiringQueryEndsItsIncident() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        rig.publish("s", "a", 100);
        rig.command(new Event.DeleteQuery("q"));
        rig.publish("s", "a", 200);
        assertThat(rig.states()).containsExactly("firing", "resolved");
        assertThat(rig.alerts.get(1).reason()).contains("deleted");
        assertThat(rig.store.memory(0).states()).isEmpty();
    }

    @Test
    void anItemBelongsToTheFirstSourceThatPublishesItUntilOneDeclaresIt() {
        rig.apply(sum("q", 100, "a"), source("s"), source("t"));
        rig.publish("s", "a", 1);
        rig.connect("t").update("a", 500);
        assertThat(rig.states()).isEmpty();
        assertThat(rig.refusals).containsExactly("item a belongs to source s");

        rig.apply(sum("q", 100, "a"), source("t", "a"));
        assertThat(rig.states()).containsExactly("firing");
    }
}
