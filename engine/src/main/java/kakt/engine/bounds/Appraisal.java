package kakt.engine.bounds;

import java.math.BigDecimal;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kakt.engine.query.Condition;
import org.jspecify.annotations.Nullable;

/**
 * Works out the bounds on a query's value, for alerts and status. No decision rests on it.
 *
 * @param atLastValue picks the signals that count at their last value, whatever their bounds
 */
record Appraisal(Shape shape, Predicate<Signal> atLastValue) {
    private static final Interval ZERO = Interval.exactly(BigDecimal.ZERO);

    Interval of(Map<Signal, BigDecimal> weights) {
        BigDecimal offset = shape.query().offset();
        Interval value = switch (shape.query().aggregate().kind()) {
            case SUM -> sum(weights, offset);
            case ABS_SUM -> sum(weights, offset).abs();
            case AVG -> sum(weights, offset).over(shape.totalWeight());
            case MIN -> terms(weights).reduce(Interval::min).orElseThrow();
            case MAX -> terms(weights).reduce(Interval::max).orElseThrow();
            case COUNT -> terms(weights).map(this::counted).reduce(ZERO, Interval::plus);
        };
        return value.readable();
    }

    private Interval sum(Map<Signal, BigDecimal> weights, BigDecimal offset) {
        BigDecimal fixed = offset;
        Total low = new Total(Edge.LOW);
        Total high = new Total(Edge.HIGH);
        for (Map.Entry<Signal, BigDecimal> term : weights.entrySet()) {
            Signal signal = term.getKey();
            if (signal.isExact() || atLastValue.test(signal)) {
                fixed = fixed.add(term.getValue().multiply(signal.value().exact()));
            } else {
                low.add(term.getValue(), signal);
                high.add(term.getValue(), signal);
            }
        }
        return new Interval(low.plus(fixed), high.plus(fixed));
    }

    private Stream<Interval> terms(Map<Signal, BigDecimal> weights) {
        return weights.entrySet().stream().map(term -> bounds(term.getKey()).times(term.getValue()));
    }

    private Interval bounds(Signal signal) {
        return atLastValue.test(signal) ? Interval.exactly(signal.value().exact()) : Interval.of(signal);
    }

    private Interval counted(Interval item) {
        boolean atLow = passes(item.low(), -1);
        boolean atHigh = passes(item.high(), 1);
        return new Interval(BigDecimal.valueOf(atLow && atHigh ? 1 : 0), BigDecimal.valueOf(atLow || atHigh ? 1 : 0));
    }

    private boolean passes(@Nullable BigDecimal edge, int signIfUnbounded) {
        Condition test = shape.counted();
        return edge == null ? test.comparison().holds(signIfUnbounded) : test.holds(edge);
    }
}
