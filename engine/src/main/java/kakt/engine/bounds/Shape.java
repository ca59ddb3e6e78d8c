package kakt.engine.bounds;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.engine.query.Aggregate.Kind;
import kakt.engine.query.Comparison;
import kakt.engine.query.Condition;
import kakt.engine.query.Query;

/**
 * How a query's condition becomes "at least so many of these limits hold". With {@code >=}:
 *
 * <pre>
 * sum, avg   1 of 1: the sum              max     1 of n: each item
 * abs(sum)   1 of 2: the sum, and minus   min     n of n: each item
 * count      k of n: each item's test
 * </pre>
 *
 * With {@code <=} each limit is negated, and "one" and "all" change places.
 */
record Shape(Query query) {
    List<Limit> limits(Formula formula, Map<Signal, BigDecimal> weights) {
        boolean negated = !itemComparison().holdsAbove();
        return switch (kind()) {
            case SUM, AVG -> List.of(new Limit(formula, weights, negated));
            case ABS_SUM -> List.of(new Limit(formula, weights, negated), new Limit(formula, weights, !negated));
            case MIN, MAX, COUNT ->
                weights.entrySet().stream()
                        .map(item -> new Limit(formula, Map.of(item.getKey(), item.getValue()), negated))
                        .toList();
        };
    }

    void aim(List<Limit> limits, Condition condition) {
        Comparison comparison = itemComparison();
        for (int i = 0; i < limits.size(); i++) {
            BigDecimal threshold = threshold(condition, i);
            limits.get(i).aim(comparison.holdsAbove() ? threshold : threshold.negate(), comparison.holdsAtTie());
        }
    }

    /** From 0, if the condition always holds, to one more than there are limits, if it never does. */
    int needed(int limits, Condition condition) {
        boolean above = condition.comparison().holdsAbove();
        return switch (kind()) {
            case SUM, AVG -> 1;
            case ABS_SUM, MAX -> above ? 1 : limits;
            case MIN -> above ? limits : 1;
            case COUNT -> {
                BigDecimal all = BigDecimal.valueOf(limits);
                BigDecimal bar = above ? condition.threshold() : all.subtract(condition.threshold());
                BigDecimal least = condition.comparison().holdsAtTie()
                        ? bar.setScale(0, RoundingMode.CEILING)
                        : bar.setScale(0, RoundingMode.FLOOR).add(BigDecimal.ONE);
                yield least.max(BigDecimal.ZERO).min(all.add(BigDecimal.ONE)).intValue();
            }
        };
    }

    BigDecimal totalWeight() {
        return query.items().values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    Condition counted() {
        return Objects.requireNonNull(query.aggregate().counted());
    }

    private BigDecimal threshold(Condition condition, int limit) {
        return switch (kind()) {
            case SUM -> condition.threshold().subtract(query.offset());
            case AVG -> condition.threshold().multiply(totalWeight());
            case ABS_SUM ->
                condition.threshold().add(limit == 0 ? query.offset().negate() : query.offset());
            case MIN, MAX -> condition.threshold();
            case COUNT -> counted().threshold();
        };
    }

    /** Few items pass a test when many fail it, so a count that must be low counts the failures. */
    private Comparison itemComparison() {
        Comparison when = query.when().comparison();
        if (kind() != Kind.COUNT) {
            return when;
        }
        return when.holdsAbove()
                ? counted().comparison()
                : counted().comparison().negated();
    }

    private Kind kind() {
        return query.aggregate().kind();
    }
}
