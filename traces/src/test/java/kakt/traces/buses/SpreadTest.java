package kakt.traces.buses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kakt.engine.Decimal;
import kakt.engine.query.Query;
import kakt.format.QueryFile;
import kakt.traces.file.RowSink;
import kakt.traces.file.Trace;
import kakt.traces.file.TraceFile;
import kakt.traces.sim.Delay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadTest {
    private static final Path SHARED = Path.of("..", "..", "shared");
    private static final Delay DELAY = new Delay(20, 40);

    /** Nine items that each walk from 100, and all move every other second. */
    private record Walks(long seed) implements Trace {
        @Override
        public List<String> items() {
            return List.of("A", "B", "C", "D", "E", "F", "G", "H", "I");
        }

        @Override
        public void read(RowSink sink) {
            Random random = new Random(seed);
            int[] values = IntStream.generate(() -> 100).limit(items().size()).toArray();
            for (long timeMs = 0; timeMs < 600_000; timeMs += 2_000) {
                for (int i = 0; i < values.length; i++) {
                    values[i] += random.nextInt(-3, 4) + (100 - values[i]) / 8;
                    sink.row(1_700_000_000_000L + timeMs, items().get(i), Decimal.of(values[i]));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum >= 905", "sum < 890", "avg > 100", "min <= 88", "max > 112", "count(> 100) >= 6"})
    void aQueryOverThreeHubsGivesTheOraclesAlerts(String when) {
        Trace trace = new Walks(when.hashCode());
        Query query = first("queries: [{name: q, items: " + trace.items() + ", when: '" + when + "'}]");
        Spread spread = Spread.of(query, trace, DELAY, 1);
        assertThat(spread.asTheOracle()).isTrue();
        assertThat(spread.alerts()).isGreaterThan(3);
    }

    @Test
    void thirtyStocksNeedAFifthOfTheReportsAndGrants() throws IOException {
        Path trace = SHARED.resolve("traces/sp500_1min_20170810.csv");
        assumeTrue(Files.exists(trace), "the recorded traces are not part of the project");
        Query query = first(Files.readString(SHARED.resolve("cases/sp500_1min_20170810-n30-p50.yaml")));
        Spread spread = Spread.of(query, TraceFile.open(trace), DELAY, 1);
        assertThat(spread.asTheOracle()).isTrue();
        assertThat(5 * spread.partialSums()).isLessThanOrEqualTo(spread.perItem());
    }

    private static Query first(String file) {
        return QueryFile.parse(file).queries().get(0);
    }
}
