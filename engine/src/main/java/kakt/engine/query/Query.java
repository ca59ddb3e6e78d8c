package kakt.engine.query;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.query.Aggregate.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A standing question, as the user wrote it. Numbers are normalised, so two spellings of one query are equal.
 *
 * @param items each item's weight, in the user's order
 * @param clear the threshold that takes the place of {@code when}'s while the query fires
 * @param forMillis how long the condition must hold before the query fires
 */
public record Query(
        String name,
        Map<String, BigDecimal> items,
        BigDecimal offset,
        Aggregate aggregate,
        Condition when,
        @Nullable BigDecimal clear,
        long forMillis,
        Map<String, String> labels) {

    private static final long LONGEST_FOR_MILLIS = 366L * 24 * 3600 * 1000;

    public Query {
        Names.check("query", name);
        items = weights(items, aggregate.kind());
        offset = Decimal.check(offset).stripTrailingZeros();
        labels = Collections.unmodifiableMap(new LinkedHashMap<>(labels));
        if (offset.signum() != 0 && aggregate.kind() != Kind.SUM && aggregate.kind() != Kind.ABS_SUM) {
            throw new IllegalArgumentException("offset goes with sum and abs(sum), not with " + aggregate);
        }
        if (forMillis < 0 || forMillis > LONGEST_FOR_MILLIS) {
            throw new IllegalArgumentException("for must be between zero and a year");
        }
        if (clear != null) {
            clear = Decimal.check(clear).stripTrailingZeros();
            int sign = clear.compareTo(when.threshold());
            if (sign != 0 && when.comparison().holds(sign)) {
                throw new IllegalArgumentException("clear must not be " + (sign > 0 ? "above" : "below")
                        + " the threshold of '" + aggregate + " " + when + "': the query would clear as it fires");
            }
        }
    }

    /** A plain weighted sum against a threshold. */
    public static Query sum(String name, Map<String, BigDecimal> items, Comparison comparison, BigDecimal threshold) {
        return new Query(
                name, items, BigDecimal.ZERO, Aggregate.SUM, new Condition(comparison, threshold), null, 0, Map.of());
    }

    /** As in a query file, such as {@code sum >= 1000}. */
    public String whenText() {
        return aggregate + " " + when;
    }

    /** The condition that decides the next change of state. */
    public Condition conditionWhile(boolean firing) {
        return firing && clear != null ? new Condition(when.comparison(), clear) : when;
    }

    private static Map<String, BigDecimal> weights(Map<String, BigDecimal> items, Kind kind) {
        if (items.isEmpty()) {
            throw new IllegalArgumentException("a query needs at least one item");
        }
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        items.forEach((item, weight) -> {
            if (kind == Kind.AVG && weight.signum() <= 0) {
                throw new IllegalArgumentException("avg needs positive weights, and that of " + item + " is not");
            }
            if (kind == Kind.COUNT && weight.compareTo(BigDecimal.ONE) != 0) {
                throw new IllegalArgumentException("count takes no weights, and " + item + " has one");
            }
            weights.put(Names.check("item", item), Decimal.check(weight).stripTrailingZeros());
        });
        return Collections.unmodifiableMap(weights);
    }
}
