package kakt.traces.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongConsumer;
import kakt.engine.Decimal;
import kakt.engine.Strategy;
import kakt.engine.alert.Alert;
import kakt.engine.query.Comparison;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.traces.oracle.Oracle;
import org.junit.jupiter.api.Test;

/** Run more seeds with -Dkakt.seeds=N. */
class PromiseTest {
    private static final int SEEDS = Integer.getInteger("kakt.seeds", 300);
    private static final int STAMPS = 400;
    private static final long DELAY_MS = 10;

    private long alerts;

    @Test
    void withNoDelayAlertsEqualTheOracles() {
        forEachSeed(seed -> {
            RandomWorld world = new RandomWorld(seed);
            List<Oracle> oracles =
                    world.plan.queries().stream().map(Oracle::new).toList();
            List<Alert> heard = new ArrayList<>();
            Simulation simulation = simulation(world.plan, Delay.NONE, seed, (atMs, alert) -> heard.add(alert));
            for (long stamp = 0, timeMs = 0; stamp < STAMPS; stamp++, timeMs += world.pauseMs(DELAY_MS)) {
                Map<String, Decimal> values = world.next();
                simulation.stamp(timeMs, values);
                for (Oracle oracle : oracles) {
                    oracle.stamp(timeMs, values);
                }
            }
            for (int i = 0; i < oracles.size(); i++) {
                Query query = world.plan.queries().get(i);
                assertThat(heard.stream()
                                .filter(alert -> alert.query().equals(query.name()))
                                .map(Oracle.Change::of))
                        .as("%s", query)
                        .containsExactlyElementsOf(oracles.get(i).changes());
            }
        });
    }

    @Test
    void underDelayAndJitterThePromiseHoldsAtEveryMoment() {
        forEachSeed(seed -> {
            RandomWorld world = new RandomWorld(seed);
            Map<String, PromiseCheck> checks = new HashMap<>();
            world.plan.queries().forEach(query -> checks.put(query.name(), new PromiseCheck(query, DELAY_MS)));
            Delay delay = new Delay(seed % 3 * DELAY_MS / 2, DELAY_MS);
            Simulation simulation = simulation(
                    world.plan,
                    delay,
                    seed,
                    (atMs, alert) -> checks.get(alert.query()).checkAlertIsSupported(atMs, alert));
            long timeMs = 0;
            for (int stamp = 0; stamp < STAMPS; stamp++) {
                Map<String, Decimal> values = world.next();
                for (PromiseCheck check : checks.values()) {
                    check.stamp(timeMs, values);
                }
                simulation.stamp(timeMs, values);
                for (long endMs = timeMs + world.pauseMs(DELAY_MS); timeMs < endMs; timeMs++) {
                    simulation.runUntil(timeMs);
                    for (PromiseCheck check : checks.values()) {
                        check.checkLastingCrossingsAreReported(timeMs);
                    }
                }
            }
        });
    }

    @Test
    void jitterDoesNotSplitUpdatesThatOffsetEachOther() {
        Map<String, BigDecimal> both = Map.of("a", BigDecimal.ONE, "b", BigDecimal.ONE);
        Plan plan = new Plan(List.of(Query.sum("q", both, Comparison.ABOVE, BigDecimal.TEN)), List.of());
        for (long seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Simulation simulation = simulation(plan, new Delay(0, DELAY_MS), seed, (atMs, alert) -> {});
            for (long timeMs = 0; timeMs < 10_000; timeMs += DELAY_MS + 1 + random.nextLong(4 * DELAY_MS)) {
                double move = random.nextInt(1000) - 500;
                simulation.stamp(timeMs, Map.of("a", Decimal.of(move), "b", Decimal.of(-move)));
            }
            assertThat(alerts).as("seed %d", seed).isZero();
        }
    }

    private interface Listener {
        void alert(long atMs, Alert alert);
    }

    private Simulation simulation(Plan plan, Delay delay, long seed, Listener listener) {
        return new Simulation(Scenario.pushed(plan, Strategy.BANDS, delay, seed), new Observer() {
            @Override
            public void alert(long atMs, Alert alert) {
                alerts++;
                listener.alert(atMs, alert);
            }
        });
    }

    private void forEachSeed(LongConsumer run) {
        for (long seed = 0; seed < SEEDS; seed++) {
            try {
                run.accept(seed);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(alerts).as("alerts checked").isGreaterThan(5L * SEEDS);
    }
}
