package kakt.web.dashboard.live;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import kakt.engine.query.Query;
import kakt.engine.status.QueryStatus;

/** The recent samples of every query, at most one a second. When there are too many, the oldest of all go first. */
final class Trends {
    static final long KEPT_SECONDS = 3600;

    private static final class Trend {
        final Deque<Sample> samples = new ArrayDeque<>();
        final Query query;

        Trend(Query query) {
            this.query = query;
        }
    }

    private final int capacity;
    private final Map<String, Trend> byName = new HashMap<>();

    /** The owner of each sample, oldest first. */
    private final Deque<Trend> arrivals = new ArrayDeque<>();

    Trends(int capacity) {
        this.capacity = capacity;
    }

    /** A query that now measures something else starts a new trend. */
    synchronized void add(QueryStatus status, long millis) {
        Query query = status.definition();
        Trend trend = byName.compute(
                query.name(), (name, old) -> old != null && measureAlike(old.query, query) ? old : new Trend(query));
        Sample sample = Sample.of(status, millis);
        if (trend.samples.isEmpty() || trend.samples.getLast().second() < sample.second()) {
            trend.samples.add(sample);
            arrivals.add(trend);
            forgetBefore(sample.second() - KEPT_SECONDS);
        }
    }

    /** Oldest first. */
    synchronized List<Sample> after(String name, long second) {
        Trend trend = byName.get(name);
        if (trend == null) {
            return List.of();
        }
        Deque<Sample> later = new ArrayDeque<>();
        for (Iterator<Sample> newestFirst = trend.samples.descendingIterator(); newestFirst.hasNext(); ) {
            Sample sample = newestFirst.next();
            if (sample.second() <= second) {
                break;
            }
            later.addFirst(sample);
        }
        return List.copyOf(later);
    }

    private void forgetBefore(long second) {
        while (arrivals.size() > capacity
                || arrivals.getFirst().samples.getFirst().second() < second) {
            Trend oldest = arrivals.removeFirst();
            oldest.samples.removeFirst();
            if (oldest.samples.isEmpty()) {
                byName.remove(oldest.query.name(), oldest);
            }
        }
    }

    private static boolean measureAlike(Query one, Query other) {
        return one.aggregate().equals(other.aggregate())
                && one.offset().compareTo(other.offset()) == 0
                && one.items().equals(other.items());
    }
}
