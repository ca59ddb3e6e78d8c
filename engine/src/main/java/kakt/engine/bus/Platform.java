package kakt.engine.bus;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.bus.Cargo.Parcel;
import kakt.engine.bus.Cargo.SubQuery;

/**
 * A hub's queues for one route. Sub-queries and results queue once for each item, so the network's size bounds them.
 *
 * <p>Under a timetable, cargo waits for a bus from the terminal and boards in the order of its coming. Otherwise a bus
 * is ready whenever there is cargo, and the results that do most to complete queries board first.
 */
final class Platform {
    static final int MOST_PARCELS = 1000;
    private static final int MOST_BUSES = 8;

    private final Route route;
    private final Underway underway;
    private final long timeoutMillis;
    private final Map<Object, Waiting> subQueries = new LinkedHashMap<>();
    private final Map<Object, Waiting> results = new LinkedHashMap<>();
    private final Map<Object, Waiting> parcels = new LinkedHashMap<>();
    private final Deque<List<Waiting>> buses = new ArrayDeque<>();

    /** The seats that it has filled, over its priority; see {@link Exit}. */
    double served;

    Platform(Route route, Underway underway, long timeoutMillis) {
        this.route = route;
        this.underway = underway;
        this.timeoutMillis = timeoutMillis;
    }

    Route route() {
        return route;
    }

    /** When parcels overflow the oldest is lost, which its receiver sees from the numbers of the rest. */
    void add(Waiting waiting) {
        queueOf(waiting).merge(waiting.key(), waiting, Waiting::and);
        if (parcels.size() > MOST_PARCELS) {
            parcels.remove(parcels.keySet().iterator().next());
        }
    }

    /** A timetabled bus is here with these on board. It is cancelled if it is empty and another is waiting. */
    void pullIn(List<Waiting> aboard) {
        if (buses.size() >= MOST_BUSES) {
            aboard.forEach(this::add);
        } else if (buses.isEmpty() || !aboard.isEmpty()) {
            buses.addLast(aboard);
        }
    }

    boolean isReady() {
        return route.service().hasTimetable() ? !buses.isEmpty() : size() > 0;
    }

    /** Loads the bus that is ready. An adaptive one takes no more results than are worth waiting for. */
    List<Waiting> load(int worthwhileResults, long nowMillis) {
        boolean timetabled = route.service().hasTimetable();
        List<Waiting> aboard = new ArrayList<>(timetabled ? buses.removeFirst() : List.of());
        int asking = (int)
                aboard.stream().filter(one -> one.cargo() instanceof SubQuery).count();
        int seats = Math.min(route.service().mostResults(), timetabled ? Integer.MAX_VALUE : worthwhileResults)
                - (aboard.size() - asking);
        board(subQueries, subQueries.keySet(), route.service().mostSubQueries() - asking, aboard);
        seats -= board(parcels, parcels.keySet(), results.isEmpty() ? seats : (seats + 1) / 2, aboard);
        seats -= board(results, timetabled ? results.keySet() : ranked(nowMillis), seats, aboard);
        board(parcels, parcels.keySet(), seats, aboard);
        return aboard;
    }

    /** Empties the platform and its buses. */
    List<Waiting> clear() {
        List<Waiting> all = new ArrayList<>();
        buses.forEach(all::addAll);
        buses.clear();
        for (Map<Object, Waiting> queue : queues()) {
            all.addAll(queue.values());
            queue.clear();
        }
        return all;
    }

    /** Drops what has waited so long that nobody wants it. */
    void expire(long nowMillis) {
        for (Map<Object, Waiting> queue : queues()) {
            Iterator<Waiting> oldestFirst = queue.values().iterator();
            while (oldestFirst.hasNext() && oldestFirst.next().sinceMillis() + timeoutMillis <= nowMillis) {
                oldestFirst.remove();
            }
        }
    }

    int size() {
        return subQueries.size() + results.size() + parcels.size();
    }

    private List<Map<Object, Waiting>> queues() {
        return List.of(subQueries, results, parcels);
    }

    private Map<Object, Waiting> queueOf(Waiting waiting) {
        if (waiting.cargo() instanceof SubQuery) {
            return subQueries;
        }
        return waiting.cargo() instanceof Parcel ? parcels : results;
    }

    private static int board(Map<Object, Waiting> queue, Collection<Object> keys, int seats, List<Waiting> aboard) {
        List<Object> boarding = keys.isEmpty()
                ? List.of()
                : keys.stream().limit(Math.max(0, seats)).toList();
        boarding.forEach(key -> aboard.add(queue.remove(key)));
        return boarding.size();
    }

    /** A result counts for each query that waits for it, the more the fewer others that query still needs from here. */
    private List<Object> ranked(long nowMillis) {
        Map<Integer, Integer> queued = new HashMap<>();
        results.values().forEach(result -> result.tags().forEach(tag -> queued.merge(tag, 1, Integer::sum)));
        Map<Object, Double> merits = new HashMap<>();
        results.forEach((key, result) -> merits.put(key, merit(result, queued, nowMillis)));
        return results.keySet().stream()
                .sorted(Comparator.comparingDouble(key -> -merits.getOrDefault(key, 0.0)))
                .toList();
    }

    /** Merit grows with waiting, or a large query would starve, and with it all that share one of its results. */
    private double merit(Waiting result, Map<Integer, Integer> queued, long nowMillis) {
        double merit = result.tags().isEmpty() ? 1.0 / results.size() : 0;
        for (Integer tag : result.tags()) {
            merit += 1.0 / (queued.getOrDefault(tag, 1) + underway.awaited(tag));
        }
        return merit * (double) (nowMillis - result.sinceMillis() + 1);
    }
}
