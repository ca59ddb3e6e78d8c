package kakt.engine;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import kakt.engine.alert.Alert;
import kakt.engine.memory.Memory;
import kakt.engine.query.Aggregate;
import kakt.engine.query.Comparison;
import kakt.engine.query.Condition;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.ScriptAgent;
import kakt.engine.source.ScriptAgent.Reading;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that only compare with two numbers, against the aggregator and a plain sum. */
class ScriptAgentTest {
    private static final long START_MILLIS = 1_700_000_000_000L;
    private static final int STEPS = 3000;
    private static final int THRESHOLD = 150;
    private static final Map<String, Integer> WEIGHTS = Map.of("a", 1, "b", -2, "c", 3, "d", 1);

    private final Aggregator aggregator = new Aggregator(Settings.DEFAULT, START_MILLIS, Memory.EMPTY);
    private final Map<String, Script> scripts = Map.of("one", new Script("one"), "two", new Script("two"));
    private final Map<String, Integer> values = new HashMap<>();
    private final List<Alert> alerts = new ArrayList<>();
    private long now = START_MILLIS;
    private int posts;

    private final class Script {
        final ScriptAgent agent = new ScriptAgent(1);
        final Map<String, Span> windows = new HashMap<>();
        final Map<String, Integer> changes = new HashMap<>();
        final String source;
        boolean listening = true;

        Script(String source) {
            this.source = source;
        }

        void update(String item, int value) {
            values.put(item, value);
            changes.merge(item, 1, Integer::sum);
            Span window = windows.get(item);
            if (window == null || !(window.low() < value && value < window.high())) {
                post();
            }
        }

        void post() {
            posts++;
            List<Reading> readings = new ArrayList<>();
            changes.forEach((item, times) -> readings.add(new Reading(item, Decimal.of(values.get(item)), times)));
            changes.clear();
            List<Frame> frames = agent.post(readings, now);
            windows.putAll(agent.newWindows());
            frames.forEach(frame -> accept(new Event.FrameArrived(source, frame)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void theStateIsRightAfterEveryUpdateWithFarFewerPosts(int seed) {
        start();
        var random = new Random(seed);
        for (int step = 0; step < STEPS; step++) {
            String item = "abcd".substring(step % 4, step % 4 + 1);
            holderOf(item).update(item, values.get(item) + (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(3)));
            pass(100);
            int sum = WEIGHTS.keySet().stream()
                    .mapToInt(each -> WEIGHTS.get(each) * values.get(each))
                    .sum();
            assertThat(alerts.size() % 2 == 1).as("firing at step %d", step).isEqualTo(sum >= THRESHOLD);
        }
        assertThat(posts).isLessThan(STEPS / 3);
    }

    @Test
    void aLongHeartbeatExcusesSilenceButNotAnUnansweredQuestion() {
        start();
        for (int value = 1; value < 30; value++) {
            holderOf("a").update("a", value % 2);
            pass(100);
        }
        scripts.get("one").listening = false;
        pass(600_000);
        assertThat(alerts).isEmpty();

        holderOf("d").update("d", THRESHOLD - 1);
        pass(91_000);

        assertThat(alerts).extracting(Alert::state).containsExactly(STALE, FIRING);
        assertThat(alerts.get(0).staleSources()).containsExactly("one");
    }

    private void start() {
        Map<String, BigDecimal> weights = new TreeMap<>();
        WEIGHTS.forEach((item, weight) -> weights.put(item, BigDecimal.valueOf(weight)));
        var when = new Condition(Comparison.AT_LEAST, BigDecimal.valueOf(THRESHOLD));
        var query = new Query("q", weights, BigDecimal.ZERO, Aggregate.SUM, when, null, 0, Map.of());
        List<SourceSpec> sources = Stream.of("one", "two")
                .map(name -> new SourceSpec(name, List.of(), Map.of(), 10_800_000, null, null, null, 3_600_000L))
                .toList();
        accept(new Event.Apply(new Plan(List.of(query), sources), false, false));
        weights.keySet().forEach(item -> holderOf(item).update(item, 0));
        pass(100);
    }

    private Script holderOf(String item) {
        return scripts.get(item.equals("d") ? "two" : "one");
    }

    private void pass(long millis) {
        for (long end = now + millis; now < end; now += 5) {
            for (String source : List.of("one", "two")) {
                Script script = scripts.get(source);
                if (script.listening && script.agent.wantsPost()) {
                    script.post();
                }
            }
            if (aggregator.nextDeadlineMillis() <= now) {
                accept(new Event.Tick(0));
            }
        }
    }

    private void accept(Event event) {
        Outcome outcome = aggregator.accept(event, now);
        alerts.addAll(outcome.alerts());
        outcome.orders()
                .forEach(dispatch -> scripts.get(dispatch.source()).agent.receive(dispatch.order()));
    }
}
