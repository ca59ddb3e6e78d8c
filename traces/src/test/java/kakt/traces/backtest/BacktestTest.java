package kakt.traces.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kakt.engine.Decimal;
import kakt.engine.Outcome;
import kakt.engine.Strategy;
import kakt.engine.alert.Alert;
import kakt.engine.query.Plan;
import kakt.format.QueryFile;
import kakt.traces.file.Trace;
import kakt.traces.oracle.Oracle;
import kakt.traces.sim.Observer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BacktestTest {
    private static final String SUM = "queries: [{name: q, items: [i0, i1, i2, i3], when: sum >= 400}]\n";
    private static final Trace FOUR = new Walks(1, 4, 5_000);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [i0, i1, i2, i3]     | sum >= 400         |
            {i0: 0.1, i1: -0.1}  | sum > 0.3          | , offset: 0.3
            {i0: 2, i1: -2}      | abs(sum) >= 1      | , clear: 0.5
            {i0: 1, i2: 3}       | avg < 100          | , for: 5s
            [i0, i1, i2, i3]     | min <= 99.5        |
            [i0, i1, i2, i3]     | max > 100.5        | , clear: 100.3, for: 2500ms
            [i0, i1, i2, i3]     | count(< 100) >= 2  |
            """)
    void alertsEqualTheOraclesAndScorePerfectly(String items, String when, String rest) {
        Plan plan = QueryFile.parse(
                "queries: [{name: q, items: %s, when: '%s'%s}]".formatted(items, when, rest == null ? "" : rest));
        Oracle oracle = new Oracle(plan.queries().get(0));
        List<Oracle.Change> alerts = new ArrayList<>();
        Observer observer = new Observer() {
            @Override
            public void alert(long atMs, Alert alert) {
                alerts.add(Oracle.Change.of(alert));
            }
        };

        Result result = new Backtest(Setup.of(plan, Strategy.BANDS, 0), observer).play(FOUR, oracle);

        assertThat(alerts).hasSizeGreaterThan(10).isEqualTo(oracle.changes());
        assertThat(result.score()).isEqualTo(new Score(4_999_000, 0, alerts.size(), alerts.size(), 0, 0));
        assertThat(result.changes())
                .isEqualTo(5_000L * plan.queries().get(0).items().size());
    }

    @ParameterizedTest
    @EnumSource
    void everyStrategyFollowsTheTruthMostOfTheTimeUnderLatency(Strategy strategy) {
        Result result = backtest(QueryFile.parse(SUM), FOUR, strategy, 20);

        assertThat(result.score().fidelity()).isBetween(75.0, 99.999);
        assertThat(result.polls() > 0).isEqualTo(strategy.prefersPolling() || strategy.isHybrid());
        assertThat(result.messages() == 2 * result.polls()).isEqualTo(strategy.prefersPolling());
    }

    @Test
    void aDeclaredPollKeepsItsRateAndItsBatching() {
        Plan plan = QueryFile.parse(SUM + """
                sources:
                  - name: s
                    items: [i0, i1, i2, i3, unqueried]
                    poll: {url: 'http://source.invalid/{items}', value: '/{item}', rate: 1/10s}
                """);
        List<Long> sentAtMs = new ArrayList<>();
        Observer observer = new Observer() {
            @Override
            public void poll(long atMs, Outcome.PollRequest request) {
                assertThat(request.items()).containsExactlyInAnyOrder("i0", "i1", "i2", "i3");
                sentAtMs.add(atMs);
            }
        };

        Result result = new Backtest(Setup.of(plan, Strategy.BANDS, 0), observer).play(FOUR, (timeMs, values) -> {});

        assertThat(sentAtMs).hasSize((int) result.messages() / 2).hasSizeGreaterThan(100);
        assertThat(IntStream.range(1, sentAtMs.size())).allMatch(i -> sentAtMs.get(i) - sentAtMs.get(i - 1) >= 10_000);
    }

    @Test
    void aHybridPushesHalfOfTheItemsUnlessTheFileSaysHow() {
        String budget = "sources: [{name: s, items: [i0, i1], push-budget: 1, poll: {url: 'http://s.invalid/{item}'}}]";

        assertThat(Setup.of(QueryFile.parse(SUM), Strategy.HYBRID, 0).pushedItems())
                .isEqualTo(2);
        assertThat(Setup.of(QueryFile.parse(SUM + budget), Strategy.HYBRID, 0).pushedItems())
                .isEqualTo(3);
        assertThat(Setup.of(QueryFile.parse(SUM + budget), Strategy.PULL, 0).pushedItems())
                .isZero();
    }

    @Test
    void aSilentSourceBeatsAtAThirdOfItsDeadline() {
        Plan plan = QueryFile.parse("""
                queries: [{name: q, items: [A], when: sum > 5}]
                sources: [{name: s, items: [A], stale-after: 3s}]
                """);
        Backtest backtest = new Backtest(Setup.of(plan, Strategy.BANDS, 0), new Observer() {});

        backtest.stamp(0, Map.of("A", Decimal.of(1), "unqueried", Decimal.of(1)));
        backtest.stamp(60_000, Map.of("A", Decimal.of(1)));

        assertThat(backtest.finish()).returns(60L, Result::heartbeats).returns(2L, Result::changes);
    }

    @Test
    void thirtyItemsOnThreeSourcesCostAtMostAnEighthOfThirtySources() {
        Trace trace = new Walks(2, 30, 3_000);
        String query = "queries: [{name: q, items: " + trace.items() + ", when: sum >= 3003}]\n";
        String sources = IntStream.range(0, 3)
                .mapToObj(i -> "{name: s" + i + ", items: " + trace.items().subList(10 * i, 10 * i + 10) + "}")
                .collect(Collectors.joining(", ", "sources: [", "]"));

        Result apart = backtest(QueryFile.parse(query), trace, Strategy.BANDS, 0);
        Result together = backtest(QueryFile.parse(query + sources), trace, Strategy.BANDS, 0);

        assertThat(together.score()).isEqualTo(apart.score()).matches(score -> score.alerts() > 10);
        assertThat(8 * together.messages()).isLessThanOrEqualTo(apart.messages());
    }

    @Test
    void anItemThatTheTraceLacksIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> backtest(QueryFile.parse(SUM.replace("i2", "I2")), FOUR, Strategy.BANDS, 0))
                .withMessage("the trace has no value for 'I2'; it has 'i2', and names are exact");
    }

    private static Result backtest(Plan plan, Trace trace, Strategy strategy, long latencyMs) {
        return new Backtest(Setup.of(plan, strategy, latencyMs), new Observer() {}).play(trace, (timeMs, values) -> {});
    }
}
