package kakt.traces.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kakt.engine.Decimal;
import kakt.engine.Strategy;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.query.Query;
import kakt.traces.backtest.Setup;
import kakt.traces.oracle.Oracle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Random queries of every aggregate, on values that stand for long enough to be polled. */
class StrategiesTest {
    private static final int WORLDS = Integer.getInteger("worlds", 25);
    private static final int STAMPS = 40;
    private static final long PAUSE_MS = 100_000;

    static Stream<Arguments> strategies() {
        return Stream.of(Strategy.values())
                .flatMap(strategy -> Stream.of(Arguments.of(strategy, 0), Arguments.of(strategy, 20)));
    }

    /** Kakt's own also get there without a false alert on the way. */
    @ParameterizedTest
    @MethodSource("strategies")
    void everyStrategyReachesTheRightState(Strategy strategy, long latencyMs) {
        for (int seed = 0; seed < WORLDS; seed++) {
            RandomWorld world = new RandomWorld(seed);
            List<Alert> alerts = new ArrayList<>();
            Simulation simulation =
                    new Simulation(Setup.of(world.plan, strategy, latencyMs).scenario(), new Observer() {
                        @Override
                        public void alert(long atMs, Alert alert) {
                            alerts.add(alert);
                        }
                    });
            List<Oracle> oracles =
                    world.plan.queries().stream().map(Oracle::new).toList();
            Map<String, BigDecimal> values = new HashMap<>();
            for (long timeMs = 0; timeMs < STAMPS * PAUSE_MS; timeMs += PAUSE_MS) {
                Map<String, Decimal> rows = world.next();
                Setup.items(world.plan).stream()
                        .filter(item -> !values.containsKey(item))
                        .forEach(item -> rows.putIfAbsent(item, Decimal.of(0)));
                rows.forEach((item, value) -> values.put(item, value.exact()));
                simulation.stamp(timeMs, rows);
                simulation.runUntil(timeMs + PAUSE_MS - 1);
                for (int i = 0; i < oracles.size(); i++) {
                    oracles.get(i).stamp(timeMs, rows);
                    oracles.get(i).stamp(timeMs + PAUSE_MS - 1, Map.of());
                    Query query = world.plan.queries().get(i);
                    boolean firing =
                            simulation.aggregator().glance().queries().get(i).state() == Phase.FIRING;
                    assertThat(Oracle.holds(query, query.conditionWhile(firing), values))
                            .as("seed %d at %d: %s", seed, timeMs, query)
                            .isEqualTo(firing);
                    if (!strategy.isFromThePaper()) {
                        assertThat(alerts.stream().filter(alert -> alert.query().equals(query.name())))
                                .as("seed %d at %d: %s", seed, timeMs, query)
                                .hasSameSizeAs(oracles.get(i).changes());
                    }
                }
            }
        }
    }
}
