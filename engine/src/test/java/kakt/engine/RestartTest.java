package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import kakt.engine.alert.Phase;
import kakt.engine.query.SourceSpec;
import org.junit.jupiter.api.Test;

class RestartTest {
    private static final long DEADLINE = SourceSpec.DEFAULT_STALE_AFTER_MILLIS;

    private final Rig rig = new Rig();

    @Test
    void theForClockAndTheIncidentSurvive() {
        rig.apply(sum("q", 100, null, 5_000, "a"), source("s", "a"));
        Rig.Client client = rig.connect("s").update("a", 200);
        Instant since = rig.status().since();
        rig.pass(3_000);
        rig.restart();
        assertThat(rig.status().state()).isEqualTo(Phase.PENDING);
        rig.pass(2_000);
        assertThat(rig.alerts.get(0).time()).isEqualTo(since.plusSeconds(5));

        rig.restart();
        client.update("a", 0);
        assertThat(rig.states()).containsExactly("firing", "resolved");
        assertThat(rig.alerts.get(1).incident()).isEqualTo(rig.alerts.get(0).id());
    }

    @Test
    void aCrossingInTheBacklogIsJudged() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        rig.publish("s", "a", 10);
        rig.publish("t", "b", 10);
        rig.consuming = false;
        for (int value : new int[] {95, 10}) {
            rig.pass(1_000);
            rig.publish("s", "a", value);
        }
        rig.restart();
        assertThat(rig.states()).containsExactly("firing", "resolved");
    }

    @Test
    void valuesThatNeverExistedTogetherAreNotMixed() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        rig.publish("s", "a", 10);
        rig.publish("t", "b", 10);
        rig.consuming = false;
        for (Object[] update : new Object[][] {{"s", "a", 80}, {"s", "a", 10}, {"t", "b", 80}}) {
            rig.pass(1_000);
            rig.publish((String) update[0], update[1], update[2]);
        }
        rig.restart();
        assertThat(rig.states()).isEmpty();
        assertThat(rig.store.unjudged).hasSize(1);
    }

    @Test
    void anUpdateThatCameTooLateStaysRefused() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        rig.publishAt(4L, "s", "a", 200);
        rig.publishAt(3L, "s", "a", 0);
        rig.pass(2_000);
        rig.restart();
        assertThat(rig.states()).containsExactly("firing");
        assertThat(rig.status().low()).isEqualByComparingTo("200");
        assertThat(rig.refusals).singleElement().asString().contains("newer value");
    }

    @Test
    void aClosedClientsValuesCountUntilItSendsOthers() {
        rig.apply(sum("q", 100, null, 5_000, "a"), source("s", "a"));
        Rig.Client closed = rig.connect("s").update("a", 200);
        closed.say(closed.agent.close()).die();
        rig.restart();
        rig.pass(5_000);
        assertThat(rig.states()).containsExactly("firing");

        rig.connect("s").update("a", 0).die();
        rig.restart();
        rig.pass(10_000);
        assertThat(rig.states()).containsExactly("firing", "resolved");
    }

    @Test
    void aBacklogDoesNotRepeatAStaleAlert() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client alive = rig.connect("s").update("a", 10);
        rig.connect("t").update("b", 50).die();
        rig.pass(2 * DEADLINE);
        rig.consuming = false;
        alive.say(alive.agent.beat());
        rig.restart();
        assertThat(rig.states()).containsExactly("stale");
    }

    @Test
    void aMessageThatIsDeliveredAgainDoesNotReviveItsSource() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        Rig.Client client = rig.connect("s").update("a", 10);
        long sentAtMillis = rig.now;
        client.die();
        rig.pass(2 * DEADLINE);

        Aggregator successor = redeliver(client, sentAtMillis);
        assertThat(successor.accept(new Event.CaughtUp(rig.now), rig.now).alerts())
                .isEmpty();
    }

    @Test
    void aMessageThatIsDeliveredAgainEndsNoLaterStaleIncident() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        Rig.Client first = rig.connect("s").update("a", 10);
        long sentAtMillis = rig.now;
        first.die();
        rig.connect("s");
        rig.pass(2 * DEADLINE);
        assertThat(rig.states()).containsExactly("stale");

        assertThat(redeliver(first, sentAtMillis).glance().queries().get(0).stale())
                .isTrue();
    }

    @Test
    void aLastValueFromBeforeTheClockWasSetBackDoesNotPutOffTheDeadline() {
        rig.apply(sum("q", 100, "a"), source("s", "a"));
        rig.publish("s", "a", 10);
        rig.now -= 3_600_000;
        rig.restart();
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactly("stale");
    }

    @Test
    void aSourceThatDoesNotReturnCountsAtItsCheckpoint() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client alive = rig.connect("s").update("a", 10);
        Rig.Client doomed = rig.connect("t").update("b", 50);
        rig.pass(DEADLINE);
        doomed.die();
        rig.restart();
        alive.update("a", 60);
        assertThat(rig.states()).isEmpty();
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactly("stale", "firing");

        rig.restart();
        rig.pass(2 * DEADLINE);
        assertThat(rig.states()).containsExactly("stale", "firing");
    }

    /** A new aggregator, which has been given the client's last frame again. */
    private Aggregator redeliver(Rig.Client client, long sentAtMillis) {
        Aggregator successor = new Aggregator(Settings.DEFAULT, rig.now, rig.store.memory(rig.alerts.size()));
        successor.accept(new Event.Restarted(List.of()), rig.now);
        Event again = new Event.FrameArrived("s", client.sent.get(client.sent.size() - 1));
        assertThat(successor.accept(again, sentAtMillis).alerts()).isEmpty();
        return successor;
    }
}
