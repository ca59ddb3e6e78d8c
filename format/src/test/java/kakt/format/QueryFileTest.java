package kakt.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import kakt.engine.query.Hours;
import kakt.engine.query.Plan;
import kakt.engine.query.Poll;
import kakt.engine.query.Query;
import kakt.engine.query.Range;
import kakt.engine.query.SourceSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryFileTest {
    static final String WHOLE = """
            queries:
              - name: 007
                items: {ON: 0.1, NO: 250, 000001: -40, EUR/USD: 1_000, 温度: 1.00000000000000000001, null: 1}
                offset: 25000
                when: abs(sum) >= 1e6
                clear: 990000
                for: 1m30s
                labels: {desk: equities, tier: 01}
              - {name: slow, items: [a, b], when: count(< 30) > 1}
            sources:
              - name: broker
                items: {ON: {range: [0, 2000]}, NO: }
                stale-after: 1.5s
                hours: Mon-Fri 09:30-16:00 America/New_York
                push-budget: 1
                poll:
                  url: https://quotes.example/v1/{item}
                  headers: {Authorization: "Bearer ${KEY}"}
                  value: /last
                  rate: 30/min
            """;

    @Test
    void readsAQueryWithNamesAsTypedAndExactNumbers() {
        Query query = QueryFile.parse(WHOLE).queries().get(0);
        assertThat(query.name()).isEqualTo("007");
        assertThat(query.items().keySet()).containsExactly("ON", "NO", "000001", "EUR/USD", "温度", "null");
        assertThat(query.items().get("温度")).isEqualTo("1.00000000000000000001");
        assertThat(query.items().get("EUR/USD")).isEqualByComparingTo("1000");
        assertThat(query.offset()).isEqualByComparingTo("25000");
        assertThat(query.aggregate() + " " + query.when()).isEqualTo("abs(sum) >= 1000000");
        assertThat(query.clear()).isEqualByComparingTo("990000");
        assertThat(query.forMillis()).isEqualTo(90_000);
        assertThat(query.labels()).isEqualTo(Map.of("desk", "equities", "tier", "01"));
    }

    @Test
    void readsASourceAndLeavesItsVariablesAlone() {
        assertThat(QueryFile.parse(WHOLE).sources())
                .containsExactly(new SourceSpec(
                        "broker",
                        List.of("ON", "NO"),
                        Map.of("ON", new Range(BigDecimal.ZERO, new BigDecimal(2000))),
                        1500,
                        new Hours(
                                EnumSet.range(DayOfWeek.MONDAY, DayOfWeek.FRIDAY),
                                LocalTime.of(9, 30),
                                LocalTime.of(16, 0),
                                ZoneId.of("America/New_York")),
                        1,
                        new Poll(
                                "https://quotes.example/v1/{item}",
                                Map.of("Authorization", "Bearer ${KEY}"),
                                "/last",
                                0.5)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum >= 1", "avg < -0.5", "min <= 2", "max > 3", "abs(sum) > 4", "count(< 30) >= 2"})
    void readsEveryAggregate(String when) {
        Query query = QueryFile.parse("queries: [{name: q, items: [a], when: " + when + "}]")
                .queries()
                .get(0);
        assertThat(query.aggregate() + " " + query.when()).isEqualTo(when);
    }

    @Test
    void fillsAVariableAsTextWhateverItHolds() {
        String value = "a\"}, b: [$1 #\\\n${KEY} 😀";
        Plan plan = QueryFile.parse(QueryFile.fill(WHOLE, Map.of("KEY", value)));
        assertThat(plan.sources().get(0).poll().headers()).isEqualTo(Map.of("Authorization", "Bearer " + value));
        assertThat(plan.queries()).isEqualTo(QueryFile.parse(WHOLE).queries());
        assertThatThrownBy(() -> QueryFile.fill(WHOLE, Map.of())).hasMessageContainingAll("line 18", "KEY is not set");
    }

    @Test
    void refusesAPollThatCannotTellItsItemsApart() {
        String file = "sources: [{name: s, items: [a, b], poll: {url: 'http://quotes.example/all', value: '/last'}}]";
        assertThatThrownBy(() -> QueryFile.parse(file)).hasMessageContaining("every item would get the same value");
        assertThat(QueryFile.parse(file.replace("/last", "/{item}")).sources()).hasSize(1);
    }

    @Test
    void takesJsonWithTabsAndYamlWithAnchors() {
        Plan json = QueryFile.parse("""
                \ufeff{
                \t"queries": [
                \t\t{"name":"a","items":{"x":1},"when":"sum > 1"},
                \t\t{"name": "b", "items": ["x"], "when": "sum > 1"}
                \t]
                }""");
        String anchors = "queries:\n- &base {name: a, items: [x], when: sum > 1}\n- <<: *base\n  name: b # ${}\n";
        assertThat(QueryFile.parse(anchors)).isEqualTo(json);
        assertThat(QueryFile.parse(QueryFile.fill(anchors, Map.of()))).isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "offset: 25000 | ofset: 1 | 4 | did you mean 'offset'",
                "offset: 25000 | for: 1s | 7 | also on line 4",
                "offset: 25000 | offset: 1,5 | 4 | comma",
                "offset: 25000 | offset: .nan | 4 | not a finite number",
                "offset: 25000 | offset: 1e999999999 | 4 | size",
                "offset: 25000 | offset: [1 | 5 | not valid YAML",
                "abs(sum) >= | max >= | 4 | offset goes with",
                "abs(sum) >= | sum == | 5 | expected >=",
                "abs(sum) >= | total >= | 5 | unknown aggregate",
                "clear: 990000 | clear: 2e6 | 6 | clear must not be above",
                "for: 1m30s | for: 5 | 7 | length of time",
                "NO: 250 | NO: 1,250 | 3 | no weight",
                "name: slow | name: 007 | 9 | also on line 2",
                "[a, b] | [a, a] | 9 | 'a' is repeated",
                "`, when: count(< 30) > 1` | `` | 9 | needs 'when'",
                "[0, 2000] | [9, 1] | 12 | low is above",
                "1.5s | 1ms | 13 | stale-after",
                "New_York | Gotham | 14 | America/Gotham",
                "push-budget: 1 | push-budget: 1.5 | 15 | whole number",
                "value: /last | value: last | 19 | JSON pointer",
                "30/min | 0/s | 20 | above zero"
            })
    void refusesWithLineAndCause(String good, String bad, int line, String cause) {
        assertThatThrownBy(() -> QueryFile.parse(WHOLE.replace(good, bad)))
                .isInstanceOf(QueryFileException.class)
                .hasMessageContainingAll("line " + line + ":", cause);
    }

    @Test
    void refusesWhatPassesALimit() {
        StringBuilder aliases = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x]\n");
        for (int level = 1; level < 12; level++) {
            aliases.append("a%d: &a%d [%s]\n".formatted(level, level, ("*a" + (level - 1) + ", ").repeat(8)));
        }
        assertRefused(aliases.toString(), "aliases");
        assertRefused("queries: &a [*a]", "no anchor");
        assertRefused("queries: " + "[ ".repeat(100_000), "nested");
        assertRefused("a: &a [[[[[[[[[x]]]]]]]]]\nb: [[[[[[[[[*a]]]]]]]]]", "nested");
        assertRefused("queries: " + " ".repeat(5_000_000), "longer than");
        assertRefused("queries: " + "a,".repeat(5_000_000), "longer than");
        assertRefused("# " + "a ".repeat(5_000_000), "longer than");
        assertRefused("queries: []\n---\nqueries: []", "second document");
        assertRefused(
                "queries: [{name: q, when: sum > 1, items: [" + "a, ".repeat(1_000_001) + "]}]",
                "at most 1000000 items");
        assertRefused("queries: " + "9".repeat(100_000), "longer than");
        assertRefused(" ".repeat(QueryFile.MAX_CHARS + 1), "longer than");
        assertRefused("queries: [{name: \"\\ud800\"}]", "half of a character");
        assertRefused("# nothing\n", "empty");
    }

    @Test
    void takesAHundredThousandQueriesOfEightItems() {
        StringBuilder file = new StringBuilder("queries:\n");
        for (int query = 0; query < 100_000; query++) {
            file.append("  - name: portfolio-").append(query).append("\n    when: sum >= 1000000\n    items:\n");
            for (int item = 0; item < 8; item++) {
                file.append("      ITEM-")
                        .append((query + 1201 * item) % 10_000)
                        .append(": 12.5\n");
            }
        }
        assertThat(Document.read(file.toString(), text -> text, Document.MAX_VALUES)
                        .pairs()
                        .get(0)
                        .value()
                        .list())
                .hasSize(100_000);
        assertThatThrownBy(() -> Document.read(file.toString(), text -> text, 1000))
                .hasMessageContaining("larger Java heap");
    }

    private static void assertRefused(String text, String cause) {
        assertThatThrownBy(() -> QueryFile.parse(text))
                .isInstanceOf(QueryFileException.class)
                .hasMessageContaining(cause);
    }
}
