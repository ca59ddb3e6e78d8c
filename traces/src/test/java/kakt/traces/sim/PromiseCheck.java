package kakt.traces.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.engine.Decimal;
import kakt.engine.alert.Alert;
import kakt.engine.query.Aggregate.Kind;
import kakt.engine.query.Condition;
import kakt.engine.query.Query;
import kakt.traces.oracle.Oracle;

/** Holds one query's alerts against the promise under delay. */
public final class PromiseCheck {
    private record Past(long untilMs, Map<String, BigDecimal> values) {}

    private final Query query;
    private final long windowMs;
    private final Deque<Past> history = new ArrayDeque<>();
    private final Map<String, BigDecimal> values = new HashMap<>();
    private long holdsSinceMs = Long.MAX_VALUE;
    private long clearSinceMs = Long.MAX_VALUE;
    private boolean firing;

    public PromiseCheck(Query query, long delayMs) {
        this.query = query;
        windowMs = 10 * delayMs;
    }

    public void stamp(long timeMs, Map<String, Decimal> rows) {
        history.addLast(new Past(timeMs, Map.copyOf(values)));
        history.removeIf(past -> past.untilMs() < timeMs - windowMs);
        rows.forEach((item, value) -> values.put(item, value.exact()));
        if (values.keySet().containsAll(query.items().keySet())) {
            holdsSinceMs = Oracle.holds(query, query.when(), values) ? Math.min(holdsSinceMs, timeMs) : Long.MAX_VALUE;
            clearSinceMs = Oracle.holds(query, query.conditionWhile(true), values)
                    ? Long.MAX_VALUE
                    : Math.min(clearSinceMs, timeMs);
        }
    }

    /** The end of a {@code for} must be made certain too, which can take as long again. */
    public void checkLastingCrossingsAreReported(long nowMs) {
        long firesWithinMs = query.forMillis() == 0 ? windowMs : query.forMillis() + 2 * windowMs;
        if (firing ? clearSinceMs <= nowMs - windowMs : holdsSinceMs <= nowMs - firesWithinMs) {
            throw new AssertionError("at " + nowMs + " firing is still " + firing + " for " + query);
        }
    }

    public void checkAlertIsSupported(long nowMs, Alert alert) {
        assertThat(alert.state()).isEqualTo(firing ? Alert.State.RESOLVED : Alert.State.FIRING);
        firing = !firing;
        assertThat(isSupported(query, firing, item -> recent(item, nowMs)))
                .as("at %d, recent values support %s of %s", nowMs, alert, query)
                .isTrue();
    }

    /** Whether some choice among each item's values would make the query fire, or else resolve. */
    public static boolean isSupported(Query query, boolean fires, Function<String, Stream<BigDecimal>> held) {
        Condition condition = query.conditionWhile(!fires);
        List<Map<String, BigDecimal>> extremes = List.of(extreme(query, held, 1), extreme(query, held, -1));
        boolean passesZero = query.aggregate().kind() == Kind.ABS_SUM
                && sum(query, extremes.get(0)).signum()
                        != sum(query, extremes.get(1)).signum()
                && condition.holds(BigDecimal.ZERO) == fires;
        return passesZero || extremes.stream().anyMatch(each -> Oracle.holds(query, condition, each) == fires);
    }

    private Stream<BigDecimal> recent(String item, long nowMs) {
        Stream<BigDecimal> earlier = history.stream()
                .filter(past ->
                        past.untilMs() >= nowMs - windowMs && past.values().containsKey(item))
                .map(past -> past.values().get(item));
        return Stream.concat(earlier, Stream.of(values.get(item)));
    }

    /** Each item's value that pushes its term furthest up, or down. */
    private static Map<String, BigDecimal> extreme(
            Query query, Function<String, Stream<BigDecimal>> held, int direction) {
        return query.items().keySet().stream().collect(Collectors.toMap(Function.identity(), item -> {
            int sign = query.items().get(item).signum() * direction;
            return held.apply(item)
                    .reduce(sign > 0 ? BigDecimal::max : BigDecimal::min)
                    .orElseThrow();
        }));
    }

    private static BigDecimal sum(Query query, Map<String, BigDecimal> of) {
        return of.keySet().stream()
                .map(item -> of.get(item).multiply(query.items().get(item)))
                .reduce(query.offset(), BigDecimal::add);
    }
}
