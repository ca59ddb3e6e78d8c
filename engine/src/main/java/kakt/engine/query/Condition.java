package kakt.engine.query;

import java.math.BigDecimal;
import kakt.engine.Decimal;

/** A comparison with its threshold, such as {@code >= 1000}. */
public record Condition(Comparison comparison, BigDecimal threshold) {
    public Condition {
        threshold = Decimal.check(threshold).stripTrailingZeros();
    }

    public boolean holds(BigDecimal value) {
        return comparison.holds(value.compareTo(threshold));
    }

    @Override
    public String toString() {
        return comparison.symbol() + " " + threshold.toPlainString();
    }
}
