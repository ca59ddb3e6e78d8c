package kakt.traces.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kakt.engine.Decimal;
import kakt.engine.Strategy;
import kakt.engine.query.Comparison;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Traces made to waste every grant must cost little more than sending everything. */
class HostileTraceTest {
    private static final int STAMPS = 1500;

    enum Hostile {
        FLIPPING,
        NOISE_OF_ANY_SIZE,
        SEESAW,
        TIES,
        ONE_MOVER,
        CLOSING_IN,
        BURSTS;

        double value(int stamp, int item, double before, Random random) {
            return switch (this) {
                case FLIPPING -> stamp % 2 == 0 ? 1000 : -1000;
                case NOISE_OF_ANY_SIZE -> random.nextGaussian() * Math.pow(10, random.nextInt(7));
                case SEESAW -> ((stamp + item) % 2 == 0 ? 500 : -500) + random.nextInt(3);
                case TIES -> random.nextInt(-1, 2);
                case ONE_MOVER -> item > 0 ? 0 : random.nextGaussian() * Math.pow(20, stamp % 4);
                case CLOSING_IN -> (stamp / 9 % 2 == 0 ? 1 : -1) * Math.pow(4, 9 - stamp % 9);
                case BURSTS -> stamp % 15 == 0 ? 1e6 * random.nextGaussian() : before / 8 + random.nextInt(-1, 2);
            };
        }
    }

    private long messages;

    @ParameterizedTest
    @EnumSource
    void costsAtMost105MessagesPer100Changes(Hostile trace) {
        for (int items : List.of(1, 2, 5, 20)) {
            messages = -2L * items;
            long changes = play(trace, items);
            assertThat(100.0 * messages / changes).as("%d items", items).isLessThanOrEqualTo(105);
        }
    }

    private long play(Hostile trace, int items) {
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        for (int item = 0; item < items; item++) {
            weights.put("i" + item, BigDecimal.ONE);
        }
        Plan plan = new Plan(List.of(Query.sum("q", weights, Comparison.AT_LEAST, BigDecimal.ZERO)), List.of());
        Simulation simulation = new Simulation(Scenario.pushed(plan, Strategy.BANDS, Delay.NONE, 0), new Observer() {
            @Override
            public void frame(long atMs, Frame frame) {
                messages++;
            }

            @Override
            public void order(long atMs, Order order) {
                messages++;
            }
        });
        Random random = new Random(items);
        double[] values = new double[items];
        long changes = 0;
        for (int stamp = 0; stamp < STAMPS; stamp++) {
            Map<String, Decimal> rows = new LinkedHashMap<>();
            for (int item = 0; item < items; item++) {
                double value = Math.rint(trace.value(stamp, item, values[item], random));
                if (stamp == 0 || value != values[item]) {
                    values[item] = value;
                    rows.put("i" + item, Decimal.of(value));
                }
            }
            changes += rows.size();
            simulation.stamp(1000L * stamp, rows);
        }
        return changes;
    }
}
