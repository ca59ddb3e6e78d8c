package kakt.bench.laps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import kakt.bench.load.Market;
import kakt.bench.load.Phases;
import kakt.bench.load.Workloads;
import kakt.bench.sums.BareSums;
import kakt.traces.generate.GeneratedMarket;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LapsTest {
    private static Laps laps;

    @BeforeAll
    static void onASmallTrace(@TempDir Path folder) throws IOException {
        Path trace = folder.resolve("trace.csv");
        new GeneratedMarket(7, 1000).write(trace);
        laps = new Laps(new Workloads(new Market(trace, 7), 50).manyQueries(20), Phases.ofSeconds(0.05, 0.2));
    }

    @Test
    void kaktAndEsperGiveTheOraclesAlerts() {
        assertThat(laps.kakt().alertsEach()).isPositive();
        assertThat(laps.esper().alertsEach()).isPositive();
    }

    @Test
    void aJudgeWhoseAlertsAreLateIsFoundOut() {
        assertThatThrownBy(() -> laps.time(
                        "the laggard",
                        (book, listener) ->
                                new BareSums(book, (sum, firing, time) -> listener.crossed(sum, firing, time + 1))))
                .hasMessageContainingAll("the laggard gave", "where the oracle gave");
    }
}
