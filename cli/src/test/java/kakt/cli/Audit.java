package kakt.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.alert.Alert;
import kakt.engine.query.Query;
import kakt.traces.oracle.Oracle;

/** Holds one query's alerts against what its sources published. */
record Audit(Query query, Diary diary) {
    /** Between sources on a busy machine. A query over one source gets none. */
    private static final long DELAY_MILLIS = 2_000;

    /** Says what is wrong with each alert that is invented, repeated or out of turn. */
    List<String> faults(List<Alert> history) {
        List<String> faults = new ArrayList<>();
        Set<String> events = new HashSet<>();
        Alert previous = null;
        for (Alert alert : history) {
            if (alert.query().equals(query.name())) {
                if (!follows(alert, previous)) {
                    faults.add(alert + " cannot follow " + previous);
                }
                if (!events.add(alert.state() + " " + alert.time())) {
                    faults.add(alert + " is an earlier one under a new id");
                }
                if (!isSupported(alert)) {
                    faults.add(alert + " is not supported by what was published");
                }
                previous = alert;
            }
        }
        return faults;
    }

    /** Whether the latest values leave a query in that state where it is. */
    boolean restsAt(boolean firing) {
        return Oracle.holds(query, query.conditionWhile(firing), diary.latest()) == firing;
    }

    private boolean follows(Alert alert, Alert previous) {
        if (previous != null && decidedAtMillis(alert) < decidedAtMillis(previous) - delayMillis()) {
            return false;
        }
        return (previous != null && previous.state() == Alert.State.FIRING)
                ? alert.state() == Alert.State.RESOLVED && alert.incident().equals(previous.id())
                : alert.state() == Alert.State.FIRING && alert.incident().equals(alert.id());
    }

    private boolean isSupported(Alert alert) {
        boolean firing = alert.state() == Alert.State.FIRING;
        return alert.movers().stream().allMatch(mover -> diary.has(mover.item(), mover.value()))
                && corners(decidedAtMillis(alert)).stream()
                        .anyMatch(values -> Oracle.holds(query, query.conditionWhile(!firing), values) == firing);
    }

    /** The queries here are monotonic in each item, so each item's two extremes stand for all its values. */
    private List<Map<String, BigDecimal>> corners(long atMillis) {
        List<Map<String, BigDecimal>> corners = List.of(Map.of());
        for (String item : query.items().keySet()) {
            List<Map<String, BigDecimal>> longer = new ArrayList<>();
            for (BigDecimal value : diary.range(item, atMillis, delayMillis())) {
                for (Map<String, BigDecimal> corner : corners) {
                    longer.add(new HashMap<>(corner));
                    longer.get(longer.size() - 1).put(item, value);
                }
            }
            corners = longer;
        }
        return corners;
    }

    private long decidedAtMillis(Alert alert) {
        return alert.time().toEpochMilli() - (alert.state() == Alert.State.FIRING ? query.forMillis() : 0);
    }

    private long delayMillis() {
        long sources = query.items().keySet().stream()
                .map(item -> item.substring(0, item.indexOf('.')))
                .distinct()
                .count();
        return sources == 1 ? 0 : DELAY_MILLIS;
    }
}
