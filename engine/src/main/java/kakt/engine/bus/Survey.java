package kakt.engine.bus;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the first fault in a network's definition. */
public final class Survey {
    public static final int MOST_HUBS = 64;
    public static final int MOST_ROUTES = 128;

    /**
     * What is wrong, in words for the user.
     *
     * @param subject the {@link HubSpec}, {@link Route} or {@link Network} to mend
     */
    public record Fault(Object subject, String reason) {}

    private final Network network;
    private final Atlas atlas;
    private final Set<String> siteNames = new HashSet<>();
    private final Set<String> routeNames = new HashSet<>();
    private final Map<String, String> holders = new HashMap<>();

    private Survey(Network network) {
        this.network = network;
        atlas = new Atlas(network);
    }

    public static Optional<Fault> of(Network network) {
        if (network.hubs().size() > MOST_HUBS || network.routes().size() > MOST_ROUTES) {
            return Optional.of(new Fault(
                    network, "a network may have at most " + MOST_HUBS + " hubs and " + MOST_ROUTES + " routes"));
        }
        Survey survey = new Survey(network);
        return first(network.hubs(), survey::names)
                .or(() -> first(network.routes(), survey::references))
                .or(() -> first(network.routes(), survey::timetable))
                .or(() -> first(network.hubs(), survey::connections));
    }

    private interface Check<T> {
        Optional<String> reason(T subject);
    }

    private static <T> Optional<Fault> first(List<T> subjects, Check<T> check) {
        for (T subject : subjects) {
            Optional<String> reason = check.reason(subject);
            if (reason.isPresent()) {
                return Optional.of(new Fault(subject, reason.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<String> names(HubSpec hub) {
        for (String site :
                Stream.concat(Stream.of(hub.name()), hub.hosts().stream()).toList()) {
            if (!siteNames.add(site)) {
                return Optional.of("the name " + site + " is given to more than one hub or host");
            }
        }
        for (String item : hub.items()) {
            String other = holders.put(item, hub.name());
            if (other != null) {
                return Optional.of("item " + item + " is held by both " + other + " and " + hub.name());
            }
        }
        return Optional.empty();
    }

    private Optional<String> references(Route route) {
        String name = "route " + route.name();
        if (!routeNames.add(route.name())) {
            return Optional.of("the route name " + route.name() + " is repeated");
        }
        return route.stops().stream()
                .filter(stop -> atlas.hub(stop) == null)
                .map(stop -> name + " stops at " + stop + ", which is not a hub")
                .findFirst()
                .or(() -> Stream.concat(route.interest().stream(), route.disseminate().stream())
                        .filter(item -> !holders.containsKey(item))
                        .map(item -> name + " names item " + item + ", which no hub holds")
                        .findFirst())
                .or(() -> route.disseminate().stream()
                        .filter(item -> !departsWith(route, item))
                        .map(item -> name + " cannot disseminate " + item + ": it must carry that item, and leave from"
                                + " its hub, " + holders.get(item))
                        .findFirst());
    }

    private boolean departsWith(Route route, String item) {
        return atlas.carrying(item).contains(route) && route.after(holders.getOrDefault(item, "")) != null;
    }

    /** A request waits for a bus on its way out, and its result for another on the way back. */
    private Optional<String> timetable(Route route) {
        long leastMillis = 3 * route.service().everyMillis();
        return leastMillis <= network.timeoutMillis() && 2 * leastMillis <= network.staleAfterMillis()
                ? Optional.empty()
                : Optional.of("the buses of route " + route.name() + " are too far apart: the network's timeout must be"
                        + " at least 3 intervals, and its stale-after 6");
    }

    private Optional<String> connections(HubSpec hub) {
        if (network.hubs().size() > 1
                && network.routes().stream().noneMatch(route -> route.stops().contains(hub.name()))) {
            return Optional.of("no route stops at hub " + hub.name());
        }
        Set<List<Route>> surveyed = new HashSet<>();
        return hub.items().stream()
                .filter(item -> surveyed.add(atlas.carrying(item)))
                .flatMap(item -> network.hubs().stream()
                        .map(HubSpec::name)
                        .filter(asker -> isOneWay(atlas.carrying(item), asker, hub.name()))
                        .map(asker -> "the routes that carry " + item + " go only one way between " + asker + " and "
                                + hub.name() + "; add a route back, or make one cyclic"))
                .findFirst();
    }

    private boolean isOneWay(List<Route> routes, String one, String other) {
        return atlas.reaches(routes, one, other) != atlas.reaches(routes, other, one);
    }
}
