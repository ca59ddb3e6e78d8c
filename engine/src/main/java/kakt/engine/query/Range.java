package kakt.engine.query;

import java.math.BigDecimal;
import kakt.engine.Decimal;

/** What an item's value can be while its source is silent; both ends are included. */
public record Range(BigDecimal low, BigDecimal high) {
    public Range {
        low = Decimal.check(low).stripTrailingZeros();
        high = Decimal.check(high).stripTrailingZeros();
        if (low.compareTo(high) > 0) {
            throw new IllegalArgumentException("a range is [low, high], and its low is above its high");
        }
    }
}
