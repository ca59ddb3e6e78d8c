package kakt.traces.oracle;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.engine.Decimal;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.query.Aggregate;
import kakt.engine.query.Condition;
import kakt.engine.query.Query;
import kakt.traces.replay.StampSink;

/**
 * One query's alerts as an aggregator that sees every update would give them. It works everything out afresh in
 * decimals at each time stamp, and shares no logic with the engine, which is checked against it.
 */
public final class Oracle implements StampSink {
    /** What an alert must agree on. */
    public record Change(String query, Alert.State state, Instant time) {
        public static Change of(Alert alert) {
            return new Change(alert.query(), alert.state(), alert.time());
        }
    }

    private final Query query;
    private final Map<String, BigDecimal> values = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private Phase phase = Phase.WAITING;
    private long dueMs;

    public Oracle(Query query) {
        this.query = query;
    }

    /** Whether the query's aggregate of these values meets the condition. */
    public static boolean holds(Query query, Condition condition, Map<String, BigDecimal> values) {
        List<BigDecimal> terms = query.items().entrySet().stream()
                .map(item -> item.getValue().multiply(Objects.requireNonNull(values.get(item.getKey()))))
                .toList();
        BigDecimal sum = terms.stream().reduce(query.offset(), BigDecimal::add);
        Aggregate aggregate = query.aggregate();
        return switch (aggregate.kind()) {
            case SUM -> condition.holds(sum);
            case ABS_SUM -> condition.holds(sum.abs());
            case AVG -> {
                BigDecimal weights = query.items().values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
                yield condition
                        .comparison()
                        .holds(sum.compareTo(condition.threshold().multiply(weights)));
            }
            case MIN -> condition.holds(terms.stream().reduce(BigDecimal::min).orElseThrow());
            case MAX -> condition.holds(terms.stream().reduce(BigDecimal::max).orElseThrow());
            case COUNT -> {
                Condition test = Objects.requireNonNull(aggregate.counted());
                yield condition.holds(
                        BigDecimal.valueOf(terms.stream().filter(test::holds).count()));
            }
        };
    }

    public List<Change> changes() {
        return changes;
    }

    @Override
    public void stamp(long timeMs, Map<String, Decimal> rows) {
        ripen(timeMs - 1);
        rows.forEach((item, value) -> {
            if (query.items().containsKey(item)) {
                values.put(item, value.exact());
            }
        });
        if (values.size() == query.items().size()) {
            judge(timeMs);
            ripen(timeMs);
        }
    }

    private void judge(long timeMs) {
        if (!holds(query, query.conditionWhile(phase == Phase.FIRING), values)) {
            if (phase == Phase.FIRING) {
                changes.add(new Change(query.name(), Alert.State.RESOLVED, Instant.ofEpochMilli(timeMs)));
            }
            phase = Phase.OK;
        } else if (phase == Phase.WAITING || phase == Phase.OK) {
            phase = Phase.PENDING;
            dueMs = timeMs + query.forMillis();
        }
    }

    private void ripen(long timeMs) {
        if (phase == Phase.PENDING && dueMs <= timeMs) {
            phase = Phase.FIRING;
            changes.add(new Change(query.name(), Alert.State.FIRING, Instant.ofEpochMilli(dueMs)));
        }
    }
}
