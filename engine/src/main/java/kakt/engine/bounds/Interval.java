package kakt.engine.bounds;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Bounds in decimals, for users to read; null where there is none. */
public record Interval(@Nullable BigDecimal low, @Nullable BigDecimal high) {
    static final Interval UNKNOWN = new Interval(null, null);

    private static final int DIGITS_SHOWN = 12;
    private static final MathContext DOWN = new MathContext(DIGITS_SHOWN, RoundingMode.FLOOR);
    private static final MathContext UP = new MathContext(DIGITS_SHOWN, RoundingMode.CEILING);

    public static Interval of(Signal signal) {
        return new Interval(signal.exactlyAt(Edge.LOW), signal.exactlyAt(Edge.HIGH));
    }

    static Interval exactly(BigDecimal value) {
        return new Interval(value, value);
    }

    /** Rounds outward, unless the value is known exactly. */
    public Interval readable() {
        if (low != null && high != null && low.compareTo(high) == 0) {
            return exactly(plain(low));
        }
        return new Interval(low == null ? null : plain(low.round(DOWN)), high == null ? null : plain(high.round(UP)));
    }

    Interval plus(Interval other) {
        return new Interval(both(low, other.low, BigDecimal::add), both(high, other.high, BigDecimal::add));
    }

    Interval times(BigDecimal factor) {
        if (factor.signum() == 0) {
            return exactly(BigDecimal.ZERO);
        }
        BigDecimal fromLow = map(low, factor::multiply);
        BigDecimal fromHigh = map(high, factor::multiply);
        return factor.signum() > 0 ? new Interval(fromLow, fromHigh) : new Interval(fromHigh, fromLow);
    }

    Interval over(BigDecimal positive) {
        return new Interval(
                map(low, value -> value.divide(positive, DOWN)), map(high, value -> value.divide(positive, UP)));
    }

    Interval negated() {
        return times(BigDecimal.ONE.negate());
    }

    Interval max(Interval other) {
        BigDecimal least = low == null ? other.low : other.low == null ? low : low.max(other.low);
        return new Interval(least, both(high, other.high, BigDecimal::max));
    }

    Interval min(Interval other) {
        return negated().max(other.negated()).negated();
    }

    Interval abs() {
        return max(negated()).max(exactly(BigDecimal.ZERO));
    }

    /** Without trailing zeros after the point, and without an exponent. */
    public static BigDecimal plain(BigDecimal value) {
        BigDecimal stripped = value.scale() == 0 ? value : value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
    }

    private static @Nullable BigDecimal map(@Nullable BigDecimal value, UnaryOperator<BigDecimal> function) {
        return value == null ? null : function.apply(value);
    }

    private static @Nullable BigDecimal both(
            @Nullable BigDecimal one, @Nullable BigDecimal other, BinaryOperator<BigDecimal> function) {
        return one == null || other == null ? null : function.apply(one, other);
    }
}
