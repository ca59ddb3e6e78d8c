package kakt.traces.backtest.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import kakt.engine.Decimal;
import kakt.engine.alert.Alert;
import kakt.engine.query.Query;
import kakt.traces.plot.Point;

/** Keeps what a {@link Report} shows of a backtest, in memory that does not grow with the trace. */
public final class Recording {
    private static final int MOST_ALERTS_KEPT = 500;
    private static final int SLOTS_IN_ALL = 1 << 19;
    private static final int FEWEST_SLOTS = 64;
    private static final int MOST_SLOTS = 1024;

    private record Use(Course course, int item) {}

    private final Map<String, Course> courses = new LinkedHashMap<>();
    private final Map<String, List<Use>> uses = new HashMap<>();
    private final List<Course> touched = new ArrayList<>();
    private final List<Alert> firstAlerts = new ArrayList<>();
    private final BiConsumer<String, Decimal> updater = this::update;
    private final Load load = new Load();
    private long startMs = Long.MAX_VALUE;
    private long endMs;

    public Recording(List<Query> queries) {
        int slots = Math.max(FEWEST_SLOTS, Math.min(MOST_SLOTS, SLOTS_IN_ALL / queries.size()));
        for (Query query : queries) {
            Course course = new Course(query, slots);
            courses.put(query.name(), course);
            int number = 0;
            for (String item : query.items().keySet()) {
                uses.computeIfAbsent(item, key -> new ArrayList<>()).add(new Use(course, number++));
            }
        }
    }

    /** Takes a time stamp, and the backtest's counts after it. */
    public void stamp(long timeMs, Map<String, Decimal> values, long changes, long messages) {
        startMs = Math.min(startMs, timeMs);
        endMs = timeMs;
        load.totals(timeMs, changes, messages);
        values.forEach(updater);
        for (int i = 0; i < touched.size(); i++) {
            touched.get(i).land(timeMs);
        }
        touched.clear();
    }

    public void alert(long atMs, Alert alert) {
        Objects.requireNonNull(courses.get(alert.query())).mark(atMs, alert);
        if (firstAlerts.size() < MOST_ALERTS_KEPT) {
            firstAlerts.add(alert);
        }
    }

    /** A query's value over time in ms, each point held until the next. */
    public List<Point> steps(String query) {
        return Objects.requireNonNull(courses.get(query)).steps(endMs);
    }

    Collection<Course> courses() {
        return courses.values();
    }

    List<Alert> firstAlerts() {
        return firstAlerts;
    }

    Load load() {
        return load;
    }

    long startMs() {
        return startMs;
    }

    long endMs() {
        return endMs;
    }

    private void update(String item, Decimal value) {
        for (Use use : uses.getOrDefault(item, List.of())) {
            if (use.course().update(use.item(), value.doubleValue())) {
                touched.add(use.course());
            }
        }
    }
}
