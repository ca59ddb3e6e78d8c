package kakt.engine.bus;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The paper's metadata: which hub holds an item, and which route leads toward a hub. Every hub takes a way of the
 * fewest links, so cargo draws nearer at each stop.
 */
public final class Atlas {
    private static final int MOST_REMEMBERED = 4096;
    private static final int UNREACHABLE = Integer.MAX_VALUE / 4;

    private record Goal(List<Route> routes, String hub, Set<Link> avoided) {}

    private final Network network;
    private final Map<String, HubSpec> hubs = new HashMap<>();
    private final Map<String, HubSpec> holders = new HashMap<>();
    private final Map<String, List<Route>> byItem = new HashMap<>();
    private final Map<String, List<Route>> byHolder = new HashMap<>();
    private final Map<String, List<Route>> disseminators = new HashMap<>();
    private final Map<Goal, Map<String, Integer>> remembered = new HashMap<>();
    private final List<Route> general;

    public Atlas(Network network) {
        this.network = network;
        for (HubSpec hub : network.hubs()) {
            hubs.put(hub.name(), hub);
            hub.items().forEach(item -> holders.put(item, hub));
        }
        general = network.routes().stream()
                .filter(route -> route.interest().isEmpty())
                .toList();
        for (Route route : network.routes()) {
            route.disseminate().stream()
                    .distinct()
                    .forEach(item -> disseminators
                            .computeIfAbsent(item, first -> new ArrayList<>())
                            .add(route));
            route.interest().stream().distinct().forEach(item -> add(byItem, item, route));
            route.interest().stream()
                    .filter(holders::containsKey)
                    .map(this::holderName)
                    .distinct()
                    .forEach(holder -> add(byHolder, holder, route));
        }
    }

    public Network network() {
        return network;
    }

    public @Nullable HubSpec hub(String name) {
        return hubs.get(name);
    }

    public @Nullable HubSpec holder(String item) {
        return holders.get(item);
    }

    /** Why the hub cannot ask for the item, if it cannot. */
    public @Nullable String obstacle(String asker, String item) {
        HubSpec holder = holders.get(item);
        if (holder == null) {
            return "no hub holds item " + item;
        }
        return reaches(carrying(item), asker, holder.name())
                ? null
                : "no route from hub " + asker + " carries item " + item + ", which hub " + holder.name() + " holds";
    }

    public boolean reachesItemsOf(String asker, String holder) {
        return reaches(carryingItemsOf(holder), asker, holder);
    }

    /** The hub's items that some route disseminates. */
    public List<String> disseminatedBy(String hub) {
        return network.routes().stream()
                .flatMap(route -> route.disseminate().stream())
                .filter(item -> holderName(item).equals(hub))
                .distinct()
                .toList();
    }

    /** How long cargo may wait for timetabled buses on its way between two hubs, while every link is up. */
    public long waitMillis(String holder, String from, String to) {
        long millis = 0;
        Route riding = null;
        for (String at = from; at != null && !at.equals(to); ) {
            Route route = toward(carryingItemsOf(holder), at, to, Set.of(), riding);
            boolean boards = route != null && (!route.equals(riding) || route.startsAt(at));
            millis += route != null && boards ? route.service().everyMillis() : 0;
            at = route == null ? null : route.after(at);
            riding = route;
        }
        return millis;
    }

    /** The name of the item's hub, or a name that no hub has. */
    String holderName(String item) {
        HubSpec holder = holders.get(item);
        return holder == null ? "" : holder.name();
    }

    List<Route> carrying(String item) {
        return byItem.getOrDefault(item, general);
    }

    List<Route> disseminating(String item) {
        return disseminators.getOrDefault(item, List.of());
    }

    /** The routes that carry at least one of the hub's items. */
    List<Route> carryingItemsOf(String holder) {
        return byHolder.getOrDefault(holder, general);
    }

    boolean reaches(List<Route> routes, String from, String to) {
        return distance(routes, from, to, Set.of()) < UNREACHABLE;
    }

    /** Whether the item's result can pass the hub on its way to the asker, with no detour. */
    boolean isOnTheWayBack(String item, String hub, String asker) {
        List<Route> routes = carrying(item);
        String holder = holderName(item);
        return !hub.equals(asker)
                && distance(routes, holder, hub, Set.of()) + distance(routes, hub, asker, Set.of())
                        == distance(routes, holder, asker, Set.of());
    }

    /** The route to take from a hub. Of equally short ways, that of the route being ridden wins, then priority. */
    @Nullable
    Route toward(List<Route> routes, String from, String to, Set<Link> avoided, @Nullable Route riding) {
        int left = distance(routes, from, to, avoided);
        return routes.stream()
                .filter(route -> {
                    String next = route.after(from);
                    return next != null
                            && !avoided.contains(new Link(from, next))
                            && distance(routes, next, to, avoided) == left - 1;
                })
                .min(Comparator.<Route, Boolean>comparing(route -> !route.equals(riding))
                        .thenComparingInt(route -> -route.priority()))
                .orElse(null);
    }

    private void add(Map<String, List<Route>> index, String key, Route route) {
        index.computeIfAbsent(key, first -> new ArrayList<>(general)).add(route);
    }

    private int distance(List<Route> routes, String from, String to, Set<Link> avoided) {
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        return remembered
                .computeIfAbsent(new Goal(routes, to, avoided), goal -> search(routes, goal))
                .getOrDefault(from, UNREACHABLE);
    }

    private static Map<String, Integer> search(Collection<Route> routes, Goal goal) {
        Map<String, Integer> distances = new HashMap<>(Map.of(goal.hub(), 0));
        Queue<String> frontier = new ArrayDeque<>(List.of(goal.hub()));
        for (String hub = frontier.poll(); hub != null; hub = frontier.poll()) {
            int further = distances.getOrDefault(hub, 0) + 1;
            for (Route route : routes) {
                int at = route.stops().lastIndexOf(hub);
                if (at > 0) {
                    String before = route.stops().get(at - 1);
                    if (!goal.avoided().contains(new Link(before, hub))
                            && distances.putIfAbsent(before, further) == null) {
                        frontier.add(before);
                    }
                }
            }
        }
        return distances;
    }
}
