package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import kakt.engine.wire.BandRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CeaTest {
    private final Map<String, BandRule> granted = new LinkedHashMap<>();
    private final Map<String, Rig.Client> clients = new LinkedHashMap<>();
    private Rig rig;

    @ParameterizedTest
    @CsvSource({"PUSH_CEA, 30", "PUSH_CEA_SHRUNK, 21"})
    void windowsShareTheGap(Strategy strategy, double width) {
        push(strategy);
        assertThat(granted).containsOnlyKeys("a", "b", "c").allSatisfy((item, rule) -> {
            assertThat(rule.mostUp()).isCloseTo(width, withinPercentage(1));
            assertThat(rule.mostDown()).isEqualTo(rule.mostUp());
        });
    }

    @Test
    void aPushIsAnsweredByTwoWindowsUnlessTheSecondWouldBeNegative() {
        push(Strategy.PUSH_CEA);
        double untouched = granted.get("c").mostUp();
        update("b", -40);
        assertThat(granted).containsOnlyKeys("a", "b");
        assertThat(granted.get("a").mostUp() + granted.get("b").mostUp() + untouched)
                .isCloseTo(130, withinPercentage(1));

        update("b", 80);
        assertThat(granted).containsOnlyKeys("a", "b", "c");
    }

    @Test
    void oneSidedWindowsHideARetreatAndSoRaiseAFalseAlert() {
        push(Strategy.PUSH_CEA_ONE_SIDED);
        update("a", -1000);
        assertThat(granted).isEmpty();
        update("b", 95);
        assertThat(rig.states()).containsExactly("firing", "resolved");
    }

    @ParameterizedTest
    @EnumSource(names = {"PUSH_CEA", "PUSH_CEA_ONE_SIDED", "PULL_CEA", "HY_CEA"})
    void aPlainPublisherIsHeardInFullAndCountsTowardTheOthersWindows(Strategy strategy) {
        rig = new Rig(strategy);
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client client = rig.connect("t").update("b", 0);
        for (int value = 0; value <= 99; value++) {
            rig.publish("s", "a", value);
            rig.pass(100);
        }
        assertThat(rig.states()).isEmpty();
        client.update("b", 50);
        assertThat(rig.states()).containsExactly("firing");
        assertThat(rig.hidden).isZero();
    }

    @Test
    void aNewQueryDoesNotBelieveAValueThatAnOldWindowHasHidden() {
        push(Strategy.PUSH_CEA_ONE_SIDED);
        update("a", -1000);
        rig.apply(sum("late", -5, "a"));
        assertThat(rig.states()).isEmpty();
    }

    @Test
    void onTheThresholdAnItemIsPolledEverySecond() {
        assertThat(pauses(0, second -> 0)).containsOnly(1L);
    }

    @Test
    void theTimeToRefreshDoublesForAnItemThatIsStillOrRecedes() {
        assertThat(pauses(100, second -> 0)).startsWith(2L, 4L, 8L, 16L, 32L, 60L, 60L);
        assertThat(pauses(1, second -> -second)).startsWith(2L, 3L, 6L, 12L, 24L, 48L, 60L);
    }

    @Test
    void anApproachingItemIsPolledWhenItIsExpectedAtTheThreshold() {
        assertThat(pauses(50, second -> second)).startsWith(2L, 48L);
    }

    @Test
    void aStillItemGivesItsSlackToOneThatMoves() {
        assertThat(pauses(Strategy.PULL_CEA_PLAIN, 50, second -> second, "a", "b"))
                .startsWith(2L, 24L);
        assertThat(pauses(Strategy.PULL_CEA_SLOW, 50, second -> second, "a", "b"))
                .startsWith(2L, 48L);
    }

    /** Three items at zero, 90 below the threshold. */
    private void push(Strategy strategy) {
        rig = new Rig(strategy);
        rig.onlooker = outcome -> outcome.orders().stream()
                .flatMap(dispatch -> dispatch.order().grants().stream())
                .forEach(grant -> granted.put(grant.item(), grant.rule()));
        rig.apply(sum("q", 90, "a", "b", "c"), source("a", "a"), source("b", "b"), source("c", "c"));
        List.of("a", "b", "c")
                .forEach(item -> clients.put(item, rig.connect(item).update(item, 0)));
    }

    private void update(String item, double value) {
        rig.pass(1000);
        granted.clear();
        clients.get(item).update(item, value);
    }

    private List<Long> pauses(double threshold, IntToDoubleFunction path) {
        return pauses(Strategy.PULL_CEA, threshold, path, "a");
    }

    /** The seconds between the polls of item a, which follows the path while the others stay at zero. */
    private List<Long> pauses(Strategy strategy, double threshold, IntToDoubleFunction path, String... items) {
        rig = new Rig(strategy);
        Endpoints web = new Endpoints(rig);
        var source = web.source("s", 10, items);
        web.values.replaceAll((item, value) -> 0);
        rig.apply(sum("q", threshold, items), source);
        for (int second = 1; second < 300; second++) {
            web.values.put("a", path.applyAsDouble(second));
            rig.pass(1000);
        }
        List<Long> times = web.times("a");
        return IntStream.range(1, times.size())
                .mapToObj(i -> (times.get(i) - times.get(i - 1)) / 1000)
                .toList();
    }
}
