package kakt.traces.sim;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import kakt.engine.Decimal;
import kakt.engine.query.Aggregate;
import kakt.engine.query.Aggregate.Kind;
import kakt.engine.query.Comparison;
import kakt.engine.query.Condition;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;

/** Queries on shared items that walk in tenths, so that sums often land on a threshold which doubles would miss. */
public final class RandomWorld {
    /** With many queries to an item, those far from their thresholds sleep. */
    private static final int CROWDED_ONE_IN = 10;

    private final Random random;
    private final List<String> items;
    private final Map<String, Long> tenths = new LinkedHashMap<>();
    private final int stride;
    public final Plan plan;

    public RandomWorld(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        items = IntStream.range(0, 1 + random.nextInt(8)).mapToObj(i -> "i" + i).toList();
        stride = oneOf(List.of(1, 3, 40));
        int queries = seed % CROWDED_ONE_IN == CROWDED_ONE_IN - 1 ? 40 : 1 + random.nextInt(5);
        plan = new Plan(IntStream.range(0, queries).mapToObj(this::query).toList(), sources());
    }

    /** Some items move, now and then by a jump; each is drawn back toward zero. */
    public Map<String, Decimal> next() {
        Map<String, Decimal> values = new LinkedHashMap<>();
        double busy = random.nextInt(4) == 0 ? 0.9 : 0.25;
        for (String item : items) {
            if (random.nextDouble() < busy) {
                long before = tenths.getOrDefault(item, 0L);
                long move = Math.round(random.nextGaussian() * stride * (random.nextInt(40) == 0 ? 15 : 1));
                tenths.put(item, before - before / 30 + move);
                values.put(item, Decimal.of(BigDecimal.valueOf(tenths.get(item), 1)));
            }
        }
        return values;
    }

    /** Mostly short, at times long enough for every promise to fall due. */
    public long pauseMs(long delayMs) {
        return 1 + (random.nextInt(25) == 0 ? random.nextLong(30 * delayMs) : random.nextLong(delayMs));
    }

    private List<SourceSpec> sources() {
        int count = 1 + random.nextInt(items.size() + 2);
        return IntStream.range(0, count)
                .mapToObj(source -> SourceSpec.of(
                        "s" + source,
                        items.stream()
                                .filter(item -> items.indexOf(item) % count == source)
                                .toList()))
                .toList();
    }

    /** Another query on the same items. */
    public Query query(int number) {
        Kind kind = random.nextBoolean() ? Kind.SUM : oneOf(List.of(Kind.values()));
        List<String> chosen = new ArrayList<>(items);
        Collections.shuffle(chosen, random);
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        chosen.subList(0, 1 + random.nextInt(chosen.size())).forEach(item -> weights.put(item, weight(kind)));
        BigDecimal threshold = kind == Kind.COUNT ? BigDecimal.valueOf(random.nextInt(weights.size() + 2)) : level();
        Condition when = new Condition(comparison(), kind == Kind.ABS_SUM ? threshold.abs() : threshold);
        BigDecimal slack = kind == Kind.COUNT ? BigDecimal.ONE : level().abs();
        BigDecimal clear = when.threshold().subtract(when.comparison().holdsAbove() ? slack : slack.negate());
        return new Query(
                "q" + number,
                weights,
                kind == Kind.SUM || kind == Kind.ABS_SUM ? level() : BigDecimal.ZERO,
                new Aggregate(kind, kind == Kind.COUNT ? new Condition(comparison(), level()) : null),
                when,
                random.nextInt(4) == 0 ? clear : null,
                random.nextInt(4) == 0 ? 1 + random.nextInt(100) : 0,
                Map.of());
    }

    private BigDecimal weight(Kind kind) {
        List<String> choices = switch (kind) {
            case COUNT -> List.of("1");
            case AVG -> List.of("1", "2", "0.3");
            default -> List.of("1", "1", "1", "-1", "3", "-0.7", "0");
        };
        return new BigDecimal(oneOf(choices));
    }

    private BigDecimal level() {
        return BigDecimal.valueOf(Math.round(random.nextGaussian() * 5 * stride), 1);
    }

    private Comparison comparison() {
        return oneOf(List.of(Comparison.values()));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
