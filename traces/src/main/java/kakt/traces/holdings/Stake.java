package kakt.traces.holdings;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What one holding adds to the sum: a weight times its item, or else a fixed amount.
 *
 * @param weight null for a fixed amount
 * @param amount its worth at the file's prices, if the file tells
 * @param note what the user should know of it, if it is not simply shares times price
 */
record Stake(
        Holding holding,
        @Nullable BigDecimal weight,
        @Nullable BigDecimal amount,
        @Nullable String note) {

    Stake times(BigDecimal rate) {
        return new Stake(
                holding,
                weight == null ? null : weight.multiply(rate),
                amount == null ? null : amount.multiply(rate),
                note);
    }
}
