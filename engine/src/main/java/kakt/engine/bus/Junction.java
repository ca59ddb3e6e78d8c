package kakt.engine.bus;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import kakt.engine.bus.Cargo.Parcel;
import kakt.engine.bus.Cargo.Result;
import kakt.engine.bus.Cargo.SubQuery;
import org.jspecify.annotations.Nullable;

/** The ways out of a hub: chooses a route for each piece of cargo, and sends the buses. */
final class Junction {
    /** A bus that has come in, and what stays on it. */
    record Ride(Route route, List<Waiting> aboard) {}

    private record Way(Route route, Trail trail) {}

    private final Atlas atlas;
    private final String hub;
    private final Map<String, Exit> exits = new LinkedHashMap<>();
    private final Map<String, Platform> platforms = new HashMap<>();
    private final Map<Platform, Long> departures = new LinkedHashMap<>();
    private final Set<Link> down = new HashSet<>();

    Junction(Atlas atlas, String hub, Underway underway, long nowMillis) {
        this.atlas = atlas;
        this.hub = hub;
        for (Route route : atlas.network().routes()) {
            String next = route.after(hub);
            if (next != null) {
                Platform platform =
                        new Platform(route, underway, atlas.network().timeoutMillis());
                platforms.put(route.name(), platform);
                exits.computeIfAbsent(next, first -> new Exit()).platforms().add(platform);
                if (route.service().hasTimetable() && route.startsAt(hub)) {
                    departures.put(platform, nowMillis);
                }
            }
        }
    }

    Set<String> neighbours() {
        return exits.keySet();
    }

    /** Null if the bus ends here. */
    @Nullable
    Ride ride(Bus bus) {
        Platform platform = platforms.get(bus.route());
        return platform == null || platform.route().startsAt(hub)
                ? null
                : new Ride(platform.route(), new ArrayList<>());
    }

    /** The bus has finished its business here. An adaptive one breaks up, so that its cargo competes with the rest. */
    void resume(Ride ride) {
        if (ride.route().service().hasTimetable()) {
            platform(ride.route()).pullIn(ride.aboard());
        } else {
            ride.aboard().forEach(platform(ride.route())::add);
        }
    }

    /** Cargo stays on its bus if that is a shortest way, and otherwise queues for a route that is. */
    void forward(Waiting waiting, @Nullable Ride ride) {
        Cargo cargo = waiting.cargo();
        if (cargo.trail().isTooLong()) {
            return;
        }
        if (cargo instanceof Result result) {
            forward(waiting, result, ride);
        } else if (cargo instanceof SubQuery query) {
            place(waiting, way(atlas.carrying(query.item()), atlas.holderName(query.item()), cargo, ride), ride);
        } else if (cargo instanceof Parcel parcel) {
            place(waiting, way(atlas.carryingItemsOf(parcel.holder()), parcel.to(), cargo, ride), ride);
        }
    }

    void depart(long nowMillis, BiConsumer<String, Bus> sender) {
        departures.replaceAll((platform, dueMillis) -> {
            if (dueMillis > nowMillis) {
                return dueMillis;
            }
            platform.pullIn(List.of());
            long everyMillis = platform.route().service().everyMillis();
            return nowMillis + everyMillis - (nowMillis - dueMillis) % everyMillis;
        });
        exits.forEach((next, exit) -> {
            Bus bus = down.contains(new Link(hub, next)) ? null : exit.dispatch(nowMillis);
            if (bus != null) {
                sender.accept(next, bus);
            }
        });
    }

    long nextDepartureMillis() {
        return departures.values().stream().min(Long::compare).orElse(Long.MAX_VALUE);
    }

    void crossed(String next, long nowMillis) {
        exit(next).crossed(nowMillis);
    }

    /** What waits for the link, or was crossing it, takes another route if there is one. */
    void linkDown(String next) {
        down.add(new Link(hub, next));
        exit(next).clear().forEach(waiting -> forward(waiting, null));
    }

    void linkUp(String next) {
        down.remove(new Link(hub, next));
    }

    int waitingFor(String next) {
        return exit(next).platforms().stream().mapToInt(Platform::size).sum();
    }

    /** A result is copied where the ways to its hubs part. */
    private void forward(Waiting waiting, Result result, @Nullable Ride ride) {
        Map<Way, List<String>> parts = new LinkedHashMap<>();
        for (String to : result.to()) {
            Way way = way(atlas.carrying(result.reading().item()), to, result, ride);
            if (way != null) {
                parts.computeIfAbsent(way, first -> new ArrayList<>()).add(to);
            }
        }
        if (ride != null
                && ride.route().service().keepsResultsAboard()
                && parts.keySet().stream().noneMatch(way -> way.route().equals(ride.route()))) {
            parts.put(new Way(ride.route(), result.trail()), List.of());
        }
        parts.forEach((way, to) -> place(waiting.as(new Result(result.reading(), to, way.trail())), way, ride));
    }

    /** With no way around a link that is down, cargo waits for it. */
    private @Nullable Way way(List<Route> routes, String to, Cargo cargo, @Nullable Ride ride) {
        Route riding = ride == null ? null : ride.route();
        Trail trail = cargo.trail();
        Route usual = atlas.toward(routes, hub, to, trail.avoided(), riding);
        if (usual == null || !down.contains(new Link(hub, Objects.requireNonNull(usual.after(hub))))) {
            return usual == null ? null : new Way(usual, trail);
        }
        Trail wary = trail.avoiding(down);
        Route detour = atlas.toward(routes, hub, to, wary.avoided(), riding);
        return detour == null ? new Way(usual, trail) : new Way(detour, wary);
    }

    private void place(Waiting waiting, @Nullable Way way, @Nullable Ride ride) {
        if (way == null) {
            return;
        }
        Waiting routed = waiting.as(waiting.cargo().with(way.trail()));
        if (ride != null && ride.route().equals(way.route())) {
            ride.aboard().add(routed);
        } else {
            platform(way.route()).add(routed);
        }
    }

    private Platform platform(Route route) {
        return Objects.requireNonNull(platforms.get(route.name()));
    }

    private Exit exit(String next) {
        return Objects.requireNonNull(exits.get(next));
    }
}
