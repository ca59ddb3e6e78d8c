package kakt.traces.race;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kakt.engine.query.Comparison;
import kakt.engine.query.Query;
import kakt.traces.file.Trace;
import kakt.traces.generate.GeneratedMarket;

/** Made-up portfolios on made-up markets, with thresholds across the range that each covers and beyond it. */
public final class GeneratedCases {
    private static final int MARKETS = 2;
    private static final int ROWS = 30_000;
    private static final List<Integer> SIZES = List.of(3, 4, 6, 8);
    private static final List<Integer> PERCENTS_OF_RANGE = List.of(-20, 5, 25, 50, 75, 95, 120);
    private static final BigDecimal HALF_A_CENT = new BigDecimal("0.005");

    private GeneratedCases() {}

    public static Stream<Case> from(long seed) {
        return LongStream.range(0, MARKETS).boxed().flatMap(market -> onMarket(seed * MARKETS + market).stream());
    }

    private static List<Case> onMarket(long seed) {
        String trace = "generated-" + seed;
        Random random = new Random(seed);
        Trace market = new GeneratedMarket(seed, ROWS);
        List<String> items = new ArrayList<>(market.items());
        List<Case> cases = new ArrayList<>();
        for (int size : SIZES) {
            Collections.shuffle(items, random);
            Map<String, BigDecimal> shares = new LinkedHashMap<>();
            items.subList(0, size).forEach(item -> shares.put(item, BigDecimal.valueOf(20L + random.nextInt(180))));
            Tape tape = Tape.of(market, shares.keySet());
            DoubleSummaryStatistics sums =
                    portfolio(trace, "range", shares, 0, tape).sums();
            for (int percent : PERCENTS_OF_RANGE) {
                double threshold = sums.getMin() + (sums.getMax() - sums.getMin()) * percent / 100;
                cases.add(portfolio(trace, trace + "-n" + size + "-p" + percent, shares, threshold, tape));
            }
        }
        return cases;
    }

    /** No sum lands on the threshold, where the rivals' doubles could decide wrongly. */
    private static Case portfolio(
            String trace, String name, Map<String, BigDecimal> shares, double threshold, Tape tape) {
        BigDecimal cents = BigDecimal.valueOf(threshold).setScale(2, RoundingMode.FLOOR);
        return new Case(Query.sum(name, shares, Comparison.AT_LEAST, cents.add(HALF_A_CENT)), trace, tape);
    }
}
