package kakt.engine.bus;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;

/**
 * A one-way path from terminal to terminal. It is cyclic if the two are the same hub.
 *
 * @param interest the only items that it carries; empty for all
 * @param disseminate items whose changes it takes to its later stops unasked
 * @param priority its weight when routes compete for a link
 */
public record Route(
        String name,
        List<String> stops,
        List<String> interest,
        List<String> disseminate,
        int priority,
        Service service) {

    public static final int HIGHEST_PRIORITY = 100;

    /**
     * When a route's buses leave, and how much they hold.
     *
     * @param everyMillis the timetable's interval, or zero for adaptive departures
     * @param dropsOff whether a timetabled bus sheds a result that no later stop has asked for, as an adaptive one
     *     does; the paper's takes it to the terminal
     */
    public record Service(long everyMillis, int mostSubQueries, int mostResults, boolean dropsOff) {
        public static final int MOST_SEATS = 10_000;
        public static final Service DEFAULT = new Service(0, 500, 500, false);
        private static final long SHORTEST_INTERVAL_MILLIS = 10;

        public Service {
            if (everyMillis != 0 && everyMillis < SHORTEST_INTERVAL_MILLIS) {
                throw new IllegalArgumentException("buses must be at least " + SHORTEST_INTERVAL_MILLIS + "ms apart");
            }
            if (Math.min(mostSubQueries, mostResults) < 1 || Math.max(mostSubQueries, mostResults) > MOST_SEATS) {
                throw new IllegalArgumentException(
                        "a bus must hold from 1 to " + MOST_SEATS + " sub-queries, and as many results");
            }
        }

        public boolean hasTimetable() {
            return everyMillis != 0;
        }

        boolean keepsResultsAboard() {
            return hasTimetable() && !dropsOff;
        }
    }

    public Route {
        Names.check("route", name);
        stops = List.copyOf(stops);
        interest = List.copyOf(interest);
        disseminate = List.copyOf(disseminate);
        if (priority < 1 || priority > HIGHEST_PRIORITY) {
            throw new IllegalArgumentException("priority must be from 1 to " + HIGHEST_PRIORITY);
        }
        if (Set.copyOf(stops).size() < 2) {
            throw new IllegalArgumentException("route " + name + " needs at least two different stops");
        }
        boolean cyclic = stops.get(0).equals(stops.get(stops.size() - 1));
        Set<String> seen = new HashSet<>();
        for (String stop : stops.subList(cyclic ? 1 : 0, stops.size())) {
            if (!seen.add(stop)) {
                throw new IllegalArgumentException("route " + name + " stops twice at " + stop
                        + "; only the first stop may come again, as the last");
            }
        }
    }

    public static Route of(String name, List<String> stops, Service service) {
        return new Route(name, stops, List.of(), List.of(), 1, service);
    }

    /** The name is enough, and the lists may be long. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    public boolean startsAt(String hub) {
        return stops.get(0).equals(hub);
    }

    /** The stop to which a bus goes from the hub, if one leaves there. */
    public @Nullable String after(String hub) {
        int at = stops.indexOf(hub);
        return at < 0 || at == stops.size() - 1 ? null : stops.get(at + 1);
    }

    /** The other hubs that the route reaches from one of its stops. */
    List<String> beyond(String hub) {
        boolean cyclic = startsAt(stops.get(stops.size() - 1));
        return stops.subList(cyclic ? 1 : stops.indexOf(hub), stops.size()).stream()
                .filter(stop -> !stop.equals(hub))
                .toList();
    }
}
