package kakt.traces.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kakt.engine.query.Comparison;
import kakt.engine.query.Query;
import kakt.traces.generate.GeneratedMarket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RaceTest {
    private static final List<String> EXACT = List.of("geometric", "fgm", "bands", "offline-floor");

    @ParameterizedTest
    @EnumSource
    void exactProtocolsMakeNoMistakeAndNoneBeatsTheFloor(Comparison comparison) {
        Map<String, BigDecimal> weights =
                new TreeMap<>(Map.of("ALFA", BigDecimal.TEN, "BRAVO", BigDecimal.valueOf(-4), "GOLF", BigDecimal.ONE));
        Tape tape = Tape.of(new GeneratedMarket(5, 5000), weights.keySet());
        double usual = new Case(Query.sum("q", weights, comparison, BigDecimal.ZERO), "market", tape)
                .sums()
                .getAverage();
        Heat heat = Heat.run(new Case(Query.sum("q", weights, comparison, BigDecimal.valueOf(usual)), "market", tape));

        assertThat(heat.crossings()).isPositive();
        assertThat(EXACT).map(heat::of).allSatisfy(run -> {
            assertThat(run.falseAlerts() + run.missedAlerts() + run.wrongMs()).isZero();
            assertThat(run.messages())
                    .isGreaterThanOrEqualTo(heat.of("offline-floor").messages());
        });
        assertThat(heat.of("offline-floor").messages()).isGreaterThan(heat.crossings());
        assertThat(heat.of("poll-every-15s").wrongMs()).isPositive();
        assertThat(heat.overhead("send-everything")).isEqualTo(100);
    }

    @Test
    void kaktsStrategiesBeatThePapersOnGeneratedCases() {
        List<Heat> heats = GeneratedCases.from(7).limit(14).map(Heat::run).toList();
        Standings.Margins margins = Standings.of(heats).margins();

        assertThat(margins.bestRivalOverBands()).isGreaterThan(1.3);
        assertThat(margins.pullTimeWrong()).isLessThan(0.5);
        assertThat(margins.hybridMessages()).isLessThan(1);
        assertThat(margins.hybridTimeWrong()).isLessThan(1);
        assertThat(RacePage.html("Generated.", heats).split("<svg")).hasSize(1 + 2 * 6);
    }
}
