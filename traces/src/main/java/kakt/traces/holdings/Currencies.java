package kakt.traces.holdings;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import kakt.engine.Decimal;

/** Sees that the sum is in one currency. A file may have converted its values already, or leave that to the user. */
final class Currencies {
    private final Set<String> converted;
    private final Map<String, BigDecimal> rates;

    /** Refuses a file that would add up amounts in two currencies. */
    Currencies(List<Holding> holdings, Map<String, BigDecimal> rates) {
        rates.values().forEach(Decimal::check);
        this.rates = rates;
        Map<String, List<Holding>> groups = holdings.stream()
                .filter(holding -> !holding.currency().isEmpty())
                .collect(Collectors.groupingBy(Holding::currency));
        converted = groups.keySet().stream()
                .filter(currency -> groups.size() > 1 && isConverted(groups.getOrDefault(currency, List.of())))
                .collect(Collectors.toSet());
        Set<String> open = new TreeSet<>(groups.keySet());
        open.removeAll(converted);
        for (String currency : rates.keySet()) {
            if (!open.remove(currency)) {
                throw new IllegalArgumentException("--rate names " + currency + ", in which the file states no value");
            }
        }
        if (open.size() > 1) {
            throw new IllegalArgumentException("the file has amounts in " + String.join(" and ", open)
                    + ", which cannot be added; give the worth of each but one in that one, as in --rate '"
                    + open.iterator().next() + "=1.08'");
        }
    }

    Stake appraise(Holding holding) {
        return Appraisal.of(holding, converted.contains(holding.currency()))
                .times(rates.getOrDefault(holding.currency(), BigDecimal.ONE));
    }

    /** No row's value is its shares times its price, with or without a multiplier, and some row has all three. */
    private static boolean isConverted(List<Holding> group) {
        List<Holding> priced = group.stream()
                .filter(holding -> holding.shares() != null && holding.price() != null)
                .filter(holding -> holding.value() != null && holding.value().signum() != 0)
                .toList();
        return !priced.isEmpty() && priced.stream().noneMatch(Appraisal::addsUp);
    }
}
