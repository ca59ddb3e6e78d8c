package kakt.engine;

import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import kakt.engine.query.Poll;
import kakt.engine.query.SourceSpec;
import kakt.engine.status.SourceStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One source that may push one of its two items. */
class HybridTest {
    private final Random random = new Random(1);
    private Rig rig;
    private Endpoints web;
    private Rig.Client client;

    @ParameterizedTest
    @EnumSource(names = {"HYBRID", "HY_CEA"})
    void theBudgetFollowsTheItemThatMovesMost(Strategy strategy) {
        start(strategy);
        shake("b", 1);
        assertThat(pushed()).containsExactly("b");
        shake("a", 30);
        assertThat(pushed()).containsExactly("a");

        set("a", 1000);
        assertThat(rig.states()).containsExactly("firing");
    }

    @Test
    void anItemThatHasStoppedMovingGivesUpTheBudget() {
        start(Strategy.HYBRID);
        shake("a", 30);
        assertThat(pushed()).containsExactly("a");
        shake("b", 1);
        assertThat(pushed()).containsExactly("b");
    }

    @Test
    void staticAllocationStaysWithTheLargestItem() {
        start(Strategy.HY_CEA_STATIC);
        shake("b", 1);
        assertThat(pushed()).containsExactly("a");
    }

    @Test
    void anItemWhosePollsFailedRecoversOnceItIsPushed() {
        Rig own = new Rig();
        Endpoints endpoints = new Endpoints(own);
        Poll poll = new Poll("http://localhost/{item}", Map.of(), "", 10);
        own.apply(sum("q", 100, "a"), endpoints.source("s", poll, 0, "a"));
        own.connect("s").update("a", 1);
        endpoints.values.remove("a");
        own.pass(200_000);
        assertThat(own.states()).containsExactly("stale");

        own.apply(sum("q", 100, "a"), endpoints.source("s", poll, 1, "a"));
        assertThat(own.states()).containsExactly("stale", "recovered");
    }

    @Test
    void modesOutliveARestart() {
        start(Strategy.HYBRID);
        shake("b", 1);
        rig.restart();
        rig.pass(2000);
        assertThat(pushed()).containsExactly("b");
    }

    @ParameterizedTest
    @EnumSource(names = {"HYBRID", "HY_CEA"})
    void aSourceWhosePushFailsIsPolledUntilItIsBack(Strategy strategy) {
        start(strategy);
        shake("a", 1);
        client.die();
        web.values.put("a", 1000);
        rig.pass(SourceSpec.DEFAULT_STALE_AFTER_MILLIS);
        assertThat(pushed()).isEmpty();
        assertThat(rig.states()).containsExactly("firing");

        client = rig.connect("s").update("a", 1000, "b", 1);
        shake("a", 1);
        assertThat(pushed()).containsExactly("a");
        assertThat(rig.states()).containsExactly("firing", "resolved");
    }

    private void start(Strategy strategy) {
        rig = new Rig(strategy);
        web = new Endpoints(rig);
        SourceSpec source = web.source("s", new Poll("http://localhost/{item}", Map.of(), "", 10), 1, "a", "b");
        web.values.put("a", 5);
        rig.apply(sum("q", 200, "a", "b"), source);
        client = rig.connect("s").update("a", 5, "b", 1);
    }

    private void shake(String item, double size) {
        for (int second = 0; second < 600; second++) {
            set(item, size * random.nextGaussian());
            rig.pass(1000);
        }
    }

    private void set(String item, double value) {
        web.values.put(item, value);
        client.update(item, value);
    }

    private List<String> pushed() {
        return rig.aggregator.glance().sourcesAfter("", 1).get(0).items().stream()
                .filter(item -> !item.polled())
                .map(SourceStatus.Item::name)
                .toList();
    }
}
