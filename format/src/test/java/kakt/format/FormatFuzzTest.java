package kakt.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.Fuzz;
import kakt.engine.query.Plan;
import org.junit.jupiter.api.Test;

class FormatFuzzTest {
    private static final String QUERIES = """
            queries:
              - &base {name: net, items: {A: 100, B: -2.5}, offset: 25_000, when: sum >= 1e6, clear: 990000, for: 5s}
              - <<: *base
                name: "oth\\u00e9r"
                labels: {desk: 'a b'}
              - {name: few, items: [A, B], when: count(< 30) > 1}
            """;
    private static final String SOURCES = """
            sources:
              - {name: a, items: [A], stale-after: 90s, heartbeat: 10s, hours: Mon-Fri 09:30-16:00 America/New_York}
              - name: c
                items: {B: {range: [0, 2000]}}
                push-budget: 5
                poll: {url: "https://quotes.example/{item}", headers: {K: v}, value: /last, rate: 5/s}
            notify:
              - {name: pager, webhook: "https://hooks.example:8/k", secret: whsec_aHVzaC1odXNoLWh1c2gtaHVzaC1odXNo}
              - {name: am, alertmanager: "http://localhost:9093", pulse: 1m, match: {desk: x}, headers: {K: v}}
            """;
    private static final String HUBS = """
            hubs:
              sites: [{name: a, items: [A], hosts: [h]}, {name: b, items: [B], broker: "tcp://b:61616"}, {name: c}]
              routes: [{name: r, stops: [a, b, c, a], interest: [A, B], every: 1s, priority: 2, results: 10, drop-off: true}]
              secret: sixteen-characters
              timeout: 9s
            """;

    @Test
    void aQueryFileIsRefusedWithItsLineOrMeansTheSameOnceFilledIn() {
        Fuzz.ofTexts(1500, QUERIES, SOURCES, HUBS).checkTexts(QueryFileException.class, text -> {
            Plan plan = QueryFile.parse(text);
            if (!text.contains("${")) {
                String rewritten = Transcript.of(Document.read(text, scalar -> scalar, Document.MAX_VALUES));
                assertThat(mustParse(rewritten)).isEqualTo(plan);
            } else {
                mustParse(QueryFile.fill(text, Map.of("A", "a: [")));
            }
        });
    }

    @Test
    void aNumberKeepsItsValueAsADecimal() {
        Fuzz.ofTexts(5000, "1_000.25", "-1.5e-7", "0.10000000000000000000001")
                .checkTexts(IllegalArgumentException.class, text -> {
                    Decimal number = Decimal.of(Quantities.number(text));
                    assertThat(number.toString()).hasSizeLessThan(200);
                    assertThat(Decimal.parse(number.toString())).isEqualTo(number);
                });
    }

    @Test
    void lengthsOfTimeAndRatesAreNeverNegative() {
        Fuzz.ofTexts(5000, "1h30m", "1.5 s", "500ms")
                .checkTexts(
                        IllegalArgumentException.class,
                        text -> assertThat(Quantities.millis(text)).isNotNegative());
        Fuzz.ofTexts(5000, "5/s", "100 / min", "1/15s")
                .checkTexts(
                        IllegalArgumentException.class,
                        text -> assertThat(Quantities.perSecond(text) < 0).isFalse());
    }

    @Test
    void openingHoursComeRound() {
        Fuzz.ofTexts(5000, "Mon-Fri 09:30-16:00 America/New_York", "Sat, Sun 22:00-24:00 +02:00", "0:00-0:00 UTC")
                .checkTexts(
                        IllegalArgumentException.class,
                        text -> assertThat(OpeningHours.parse(text).afterOpenTime(0, 90_000))
                                .isGreaterThanOrEqualTo(90_000));
    }

    private static Plan mustParse(String text) {
        try {
            return QueryFile.parse(text);
        } catch (QueryFileException e) {
            throw new AssertionError("the file as it is sent is refused", e);
        }
    }
}
