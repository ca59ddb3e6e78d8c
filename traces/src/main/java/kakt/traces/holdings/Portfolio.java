package kakt.traces.holdings;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.traces.file.DecimalMark;
import org.jspecify.annotations.Nullable;

/** A holdings file as a weighted sum of prices. */
public final class Portfolio {
    private final Map<String, BigDecimal> weights = new LinkedHashMap<>();
    private final Map<String, Holding> firstOfItem = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private BigDecimal offset = BigDecimal.ZERO;
    private @Nullable BigDecimal total = BigDecimal.ZERO;

    private Portfolio() {}

    /**
     * Refuses, with an {@link IllegalArgumentException}, a file that it could read only by guessing.
     *
     * @param headings those that the user named
     * @param rates the worth of a unit of each currency in that of the sum
     */
    public static Portfolio read(
            Path file, Map<Role, String> headings, @Nullable DecimalMark mark, Map<String, BigDecimal> rates) {
        Portfolio portfolio = new Portfolio();
        List<Holding> holdings = new HoldingsFile(file, headings, mark).read(portfolio.notes::add);
        Currencies currencies = new Currencies(holdings, rates);
        holdings.forEach(holding -> portfolio.add(currencies.appraise(holding)));
        portfolio.weights.values().removeIf(weight -> weight.signum() == 0);
        if (portfolio.weights.isEmpty()) {
            throw new IllegalArgumentException(file + ": no holding follows a price"
                    + portfolio.notes.stream().findFirst().map("; "::concat).orElse(""));
        }
        return portfolio;
    }

    /** In the file's order. */
    public Map<String, BigDecimal> weights() {
        return weights;
    }

    /** Cash, and whatever else counts at its stated value. */
    public BigDecimal offset() {
        return offset;
    }

    /** The sum at the file's prices, if it has them all. */
    public @Nullable BigDecimal total() {
        return total;
    }

    /** One for each row that does not count simply as its shares times its price. */
    public List<String> notes() {
        return notes;
    }

    private void add(Stake stake) {
        BigDecimal amount = stake.amount();
        BigDecimal weight = stake.weight();
        String note = stake.note();
        if (note != null) {
            note(stake.holding(), note);
        }
        if (weight != null) {
            weights.merge(item(stake.holding()), weight, BigDecimal::add);
        } else if (amount != null) {
            offset = offset.add(amount);
        }
        total = total == null || amount == null ? null : total.add(amount);
    }

    /** Lots of one security are added up. One ticker may also name two, on two exchanges, and those stay apart. */
    private String item(Holding holding) {
        String item = holding.ticker();
        for (int nth = 2; firstOfItem.containsKey(item) && !isSame(firstOfItem.get(item), holding); nth++) {
            item = holding.ticker() + " (" + nth + ")";
        }
        Holding first = firstOfItem.putIfAbsent(item, holding);
        if (first != null) {
            note(holding, "added to the holding on line " + first.line());
        } else if (!item.equals(holding.ticker())) {
            note(holding, "an earlier row has this ticker at another price or currency, so its item is '" + item + "'");
        }
        return item;
    }

    private static boolean isSame(Holding one, Holding other) {
        BigDecimal price = one.price();
        BigDecimal otherPrice = other.price();
        return one.currency().equals(other.currency())
                && one.marketCurrency().equals(other.marketCurrency())
                && (price == null || otherPrice == null || Appraisal.isNear(otherPrice, price));
    }

    private void note(Holding holding, String text) {
        notes.add(holding.label() + ": " + text);
    }
}
