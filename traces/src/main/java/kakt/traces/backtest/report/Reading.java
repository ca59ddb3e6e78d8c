package kakt.traces.backtest.report;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import kakt.engine.query.Aggregate;
import kakt.engine.query.Condition;
import kakt.engine.query.Query;

/**
 * A query's value in doubles, for drawing; no decision rests on it. The terms are the leaves of a binary tree, so a
 * change costs a logarithm and rounding does not pile up. It is NaN until every item has a value.
 */
final class Reading {
    private final double[] weights;
    private final double[] tree;
    private final DoubleUnaryOperator leaf;
    private final DoubleBinaryOperator branch;
    private final DoubleUnaryOperator root;

    Reading(Query query) {
        weights = query.items().values().stream()
                .mapToDouble(BigDecimal::doubleValue)
                .toArray();
        tree = new double[2 * weights.length];
        Arrays.fill(tree, Double.NaN);
        Aggregate aggregate = query.aggregate();
        double offset = query.offset().doubleValue();
        double totalWeight = Arrays.stream(weights).sum();
        leaf = aggregate.counted() == null ? term -> term : counting(aggregate.counted());
        branch = switch (aggregate.kind()) {
            case MIN -> Math::min;
            case MAX -> Math::max;
            default -> Double::sum;
        };
        root = switch (aggregate.kind()) {
            case ABS_SUM -> sum -> Math.abs(sum + offset);
            case AVG -> sum -> sum / totalWeight;
            default -> value -> value + offset;
        };
    }

    /** Items are numbered in the query's order. */
    void set(int item, double value) {
        int node = weights.length + item;
        tree[node] = leaf.applyAsDouble(weights[item] * value);
        for (node /= 2; node > 0; node /= 2) {
            tree[node] = branch.applyAsDouble(tree[2 * node], tree[2 * node + 1]);
        }
    }

    double value() {
        return root.applyAsDouble(tree[1]);
    }

    private static DoubleUnaryOperator counting(Condition test) {
        double threshold = test.threshold().doubleValue();
        return value -> test.comparison().holds(Double.compare(value, threshold)) ? 1 : 0;
    }
}
