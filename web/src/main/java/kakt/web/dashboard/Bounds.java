package kakt.web.dashboard;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import kakt.engine.bounds.Interval;
import org.jspecify.annotations.Nullable;

/** Bounds short enough to read at a glance that still hold the value; null where there is none. */
public record Bounds(@Nullable BigDecimal low, @Nullable BigDecimal high) {
    private static final int FEWEST_DIGITS = 6;

    /** Rounds outward, but never onto or across one of the thresholds. An exact value stays whole. */
    public static Bounds of(@Nullable BigDecimal low, @Nullable BigDecimal high, List<BigDecimal> thresholds) {
        if (low != null && high != null && low.compareTo(high) == 0) {
            return new Bounds(Interval.plain(low), Interval.plain(high));
        }
        return new Bounds(
                low == null ? null : shortened(low, RoundingMode.FLOOR, thresholds),
                high == null ? null : shortened(high, RoundingMode.CEILING, thresholds));
    }

    private static BigDecimal shortened(BigDecimal bound, RoundingMode outward, List<BigDecimal> thresholds) {
        int wholeDigits = bound.precision() - bound.scale();
        for (int digits = Math.max(FEWEST_DIGITS, wholeDigits); ; digits++) {
            BigDecimal rounded = bound.round(new MathContext(digits, outward));
            if (thresholds.stream().allMatch(at -> rounded.compareTo(at) == bound.compareTo(at))) {
                return Interval.plain(rounded);
            }
        }
    }
}
