package kakt.traces.holdings;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One row of a holdings file. What it does not say is null or empty.
 *
 * @param currency that of the price
 * @param marketCurrency that in which the item is quoted
 * @param rate units of the market's currency for one of the price's
 */
record Holding(
        long line,
        String ticker,
        String name,
        String kind,
        @Nullable BigDecimal shares,
        @Nullable BigDecimal price,
        @Nullable BigDecimal value,
        String currency,
        String marketCurrency,
        @Nullable BigDecimal rate) {

    String label() {
        String words = ticker.isEmpty() ? name : ticker;
        return "line " + line + (words.isEmpty() ? "" : ", " + words);
    }

    boolean isQuotedInAnotherCurrency() {
        return !marketCurrency.isEmpty() && !currency.isEmpty() && !marketCurrency.equals(currency);
    }
}
