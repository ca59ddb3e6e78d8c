package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import kakt.engine.query.Hours;
import kakt.engine.query.Range;
import kakt.engine.query.SourceSpec;
import org.junit.jupiter.api.Test;

class SilenceTest {
    private static final long DEADLINE = SourceSpec.DEFAULT_STALE_AFTER_MILLIS;

    private final Rig rig = new Rig();

    @Test
    void aDeadSourceNeitherHidesABreachNorEndsOne() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client alive = rig.connect("s").update("a", 9).update("a", 10);
        rig.connect("t").update("b", 49).update("b", 50).die();
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactly("stale");
        assertThat(rig.status().low()).isNull();

        alive.update("a", 60);
        assertThat(rig.states()).containsExactly("stale", "firing");
        assertThat(rig.alerts.get(1).staleSources()).containsExactly("t");
        alive.update("a", -1000);
        assertThat(rig.states()).containsExactly("stale", "firing");

        rig.connect("t").update("b", 50);
        assertThat(rig.states()).containsExactly("stale", "firing", "recovered", "resolved");
        assertThat(rig.alerts.get(2).incident()).isEqualTo(rig.alerts.get(0).id());
    }

    @Test
    void aRangeCanProveThatABreachIsOver() {
        Map<String, Range> ranges = Map.of("b", new Range(BigDecimal.ZERO, new BigDecimal("70.1")));
        rig.apply(
                sum("q", 100, "a", "b"),
                source("s", "a"),
                new SourceSpec("t", List.of("b"), ranges, 1000, null, null, null));
        rig.publish("s", "a", 60);
        rig.publish("t", "b", 50);
        rig.pass(1000);
        rig.publish("s", "a", 29.9);
        assertThat(rig.states()).containsExactly("firing", "stale");
        rig.publish("s", "a", 29.89);
        assertThat(rig.states()).containsExactly("firing", "stale", "resolved");
    }

    @Test
    void anItemThatNeverHasAValueIsNamed() {
        rig.apply(sum("q", 100, "a", "typo"), source("s", "a"));
        rig.connect("s").update("a", 1);
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactly("stale");
        assertThat(rig.alerts.get(0).missingItems()).containsExactly("typo");

        rig.apply(sum("q", 100, "a"));
        assertThat(rig.states()).containsExactly("stale", "recovered");
    }

    @Test
    void silenceOutsideTheHoursIsNotStaleness() {
        Hours morning = new Hours(EnumSet.allOf(DayOfWeek.class), LocalTime.of(0, 0), LocalTime.NOON, ZoneOffset.UTC);
        rig.apply(sum("q", 100, "a"), new SourceSpec("s", List.of("a"), Map.of(), 1000, morning, null, null));
        rig.publish("s", "a", 1);
        long day = 86_400_000;
        rig.pass(day - rig.now % day);
        assertThat(rig.states()).isEmpty();
        rig.pass(1000);
        assertThat(rig.states()).containsExactly("stale");
    }

    @Test
    void aQuietClientBeatsInTimeForAShortDeadline() {
        rig.apply(sum("q", 100, "a"), new SourceSpec("s", List.of("a"), Map.of(), 1000, null, null, null));
        rig.connect("s").update("a", 1);
        rig.pass(10_000);
        assertThat(rig.states()).isEmpty();
    }

    @Test
    void lagIsNotTakenForDeadSources() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client client = rig.connect("s").update("a", 1).update("a", 2);
        rig.connect("t").update("b", 1).update("b", 2);
        rig.consuming = false;
        client.update("a", 150);
        rig.pass(3 * DEADLINE);
        rig.consuming = true;
        assertThat(rig.states()).containsExactly("firing");
    }

    @Test
    void aClientThatConnectsDuringALagIsNotStaleBeforeItIsToldItsBeat() {
        rig.apply(sum("q", 100, "a"), new SourceSpec("s", List.of("a"), Map.of(), 3_000, null, null, null));
        rig.pass(100);
        rig.consuming = false;
        rig.connect("s").update("a", 1);
        rig.pass(10_000);
        rig.consuming = true;
        rig.pass(10_000);
        assertThat(rig.states()).isEmpty();
    }

    @Test
    void aSourceThatHearsNoOrdersTurnsStaleAndHeals() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client other = rig.connect("t").update("b", 1);
        Rig.Client deaf = rig.connect("s").update("a", 1).update("a", 2);
        deaf.ordersArrive = () -> false;
        other.update("b", 99);
        rig.pass(3 * DEADLINE);
        assertThat(rig.states()).containsExactly("stale", "firing");

        deaf.ordersArrive = () -> true;
        deaf.update("a", 0);
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactly("stale", "firing", "recovered", "resolved");
    }

    @Test
    void anItemThatARestartedSourceNeverSendsAgainCannotResolveAndIsNamed() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a", "b"));
        Rig.Client first = rig.connect("s").update("a", 200, "b", 0);
        first.update("a", 0, "b", 200).die();
        Rig.Client second = rig.connect("s").update("a", 0);
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactly("firing", "stale");
        assertThat(rig.alerts.get(1).missingItems()).containsExactly("b");

        second.update("b", 1);
        assertThat(rig.states()).containsExactly("firing", "stale", "recovered", "resolved");
    }

    @Test
    void lateFramesDoNotReplaceTheValuesOfAClientThatHasClosed() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        Rig.Client client = rig.connect("s").update("a", 200);
        client.say(client.agent.startOver()).update("a", 1);
        client.say(client.agent.startOver()).say(client.agent.close()).die();
        List.copyOf(client.sent).forEach(client::say);
        assertThat(rig.states()).containsExactly("firing", "resolved");
    }

    @Test
    void framesThatAreRepeatedOrOfAnOlderProcessChangeNothing() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        Rig.Client old = rig.connect("s").update("a", 200);
        Rig.Client latest = rig.connect("s").update("a", 300).update("a", 1);
        List.copyOf(latest.sent).forEach(latest::say);
        List.copyOf(old.sent).forEach(old::say);
        assertThat(rig.states()).containsExactly("firing", "resolved");
        assertThat(rig.refusals).singleElement().asString().contains("newer process");
    }
}
