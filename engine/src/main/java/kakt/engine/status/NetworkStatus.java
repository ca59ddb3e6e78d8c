package kakt.engine.status;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kakt.engine.bus.Link;
import kakt.engine.bus.Network;
import kakt.engine.bus.Route;

/** A network as one of its servers sees it. It holds no secret, and its counts start with the hubs. */
public record NetworkStatus(List<HubStatus> hubs, List<RouteStatus> routes, List<LinkStatus> links) {
    /**
     * A hub.
     *
     * @param here whether it runs in this server
     */
    public record HubStatus(String name, boolean here, List<String> items, List<String> hosts) {}

    /**
     * A route.
     *
     * @param everyMillis zero for adaptive departures
     */
    public record RouteStatus(
            String name,
            List<String> stops,
            int priority,
            long everyMillis,
            List<String> interest,
            List<String> disseminate) {}

    /**
     * One direction between two hubs. Only the server that it leaves from knows its state and counts.
     *
     * @param cargo the sub-queries, results and letters that its buses have carried
     * @param waiting those that are queued for it
     */
    public record LinkStatus(String from, String to, State state, long buses, long cargo, int waiting) {}

    public enum State {
        UNKNOWN,
        UP,
        DOWN
    }

    public static NetworkStatus of(Network network, Map<Link, LinkStatus> known) {
        return new NetworkStatus(
                network.hubs().stream()
                        .map(hub -> new HubStatus(hub.name(), hub.runsHere(), hub.items(), hub.hosts()))
                        .toList(),
                network.routes().stream().map(NetworkStatus::status).toList(),
                network.routes().stream()
                        .map(Route::stops)
                        .flatMap(stops -> IntStream.range(1, stops.size())
                                .mapToObj(at -> new Link(stops.get(at - 1), stops.get(at))))
                        .distinct()
                        .map(link -> known.getOrDefault(
                                link, new LinkStatus(link.from(), link.to(), State.UNKNOWN, 0, 0, 0)))
                        .toList());
    }

    private static RouteStatus status(Route route) {
        return new RouteStatus(
                route.name(),
                route.stops(),
                route.priority(),
                route.service().everyMillis(),
                route.interest(),
                route.disseminate());
    }
}
