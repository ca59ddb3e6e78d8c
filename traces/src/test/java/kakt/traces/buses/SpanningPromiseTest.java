package kakt.traces.buses;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.alert.Alert;
import kakt.traces.sim.Delay;
import kakt.traces.sim.PromiseCheck;
import kakt.traces.sim.RandomWorld;
import org.junit.jupiter.api.Test;

/** Random queries on shared items across three hubs. Run more seeds with -Dkakt.seeds=N. */
class SpanningPromiseTest {
    private static final int SEEDS = Integer.getInteger("kakt.seeds", 60);
    private static final int STAMPS = 300;
    private static final Delay LINK = new Delay(2, 10);

    /** A round trip over two links, and twice the least delay that a hub allows its sources. */
    private static final long L_MS = 4 * LINK.mostMs() + 20;

    @Test
    void thePromiseHoldsAtEveryMoment() {
        long alerts = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            try {
                alerts += run(seed);
            } catch (AssertionError e) {
                throw new AssertionError("seed " + seed + ": " + e.getMessage(), e);
            }
        }
        assertThat(alerts).as("alerts checked").isGreaterThan(5L * SEEDS);
    }

    private static int run(long seed) {
        RandomWorld world = new RandomWorld(seed);
        Map<String, PromiseCheck> checks = new HashMap<>();
        Map<String, Decimal> values = new LinkedHashMap<>();
        world.plan.queries().forEach(query -> checks.put(query.name(), new PromiseCheck(query, L_MS)));
        for (var query : world.plan.queries()) {
            query.items().keySet().forEach(item -> values.put(item, Decimal.ZERO));
        }
        Federation federation =
                new Federation(Spread.chain(List.copyOf(values.keySet())), world.plan.queries(), LINK, seed, hop -> {});
        long timeMs = 1_700_000_000_000L;
        int checked = 0;
        for (int stamp = 0; stamp < STAMPS; stamp++) {
            Map<String, Decimal> rows = stamp == 0 ? values : world.next();
            for (PromiseCheck check : checks.values()) {
                check.stamp(timeMs, rows);
            }
            federation.stamp(timeMs, rows);
            for (long endMs = timeMs + world.pauseMs(L_MS); timeMs < endMs; timeMs++) {
                federation.pass(1);
                for (; checked < federation.alerts().size(); checked++) {
                    Alert alert = federation.alerts().get(checked);
                    checks.get(alert.query()).checkAlertIsSupported(timeMs, alert);
                }
                for (PromiseCheck check : checks.values()) {
                    check.checkLastingCrossingsAreReported(timeMs);
                }
            }
        }
        return checked;
    }
}
