package kakt.engine.bus;

import java.util.List;
import kakt.engine.query.SourceSpec;
import org.jspecify.annotations.Nullable;

/**
 * The hubs and routes that a file declares. {@link Survey} says whether they fit together.
 *
 * @param timeoutMillis how long a request, or anything in a hub's queues, may wait
 * @param staleAfterMillis how long a hub may be silent before the queries on its items are stale
 * @param secret with which the servers log in to each other
 */
public record Network(
        List<HubSpec> hubs,
        List<Route> routes,
        long timeoutMillis,
        long staleAfterMillis,
        @Nullable String secret) {

    public static final long DEFAULT_TIMEOUT_MILLIS = 10_000;
    public static final Network NONE = of(List.of(), List.of());

    public Network {
        hubs = List.copyOf(hubs);
        routes = List.copyOf(routes);
    }

    public static Network of(List<HubSpec> hubs, List<Route> routes) {
        return new Network(hubs, routes, DEFAULT_TIMEOUT_MILLIS, SourceSpec.DEFAULT_STALE_AFTER_MILLIS, null);
    }

    /** The network as the server with that broker sees it. */
    public Network seenFrom(String broker) {
        List<HubSpec> seen = hubs.stream()
                .map(hub -> broker.equals(hub.broker()) ? hub.at(null) : hub)
                .toList();
        return new Network(seen, routes, timeoutMillis, staleAfterMillis, secret);
    }

    /** The hubs that run in this server. */
    public List<HubSpec> here() {
        return hubs.stream().filter(HubSpec::runsHere).toList();
    }

    /** Whether a bus goes directly from either hub to the other. */
    public boolean joins(String one, String other) {
        return routes.stream().anyMatch(route -> other.equals(route.after(one)) || one.equals(route.after(other)));
    }

    @Override
    public String toString() {
        return hubs + " joined by " + routes;
    }
}
