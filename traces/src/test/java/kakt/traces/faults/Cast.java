package kakt.traces.faults;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.engine.Event;
import kakt.engine.Settings;
import kakt.engine.Strategy;
import kakt.engine.bus.Hop;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.bus.Route;
import kakt.engine.query.Plan;
import kakt.engine.query.Poll;
import kakt.engine.query.SourceSpec;
import kakt.traces.faults.Tally.Sight;

/** The parties to one run, as its seed picks them: one server or a network of hubs, and sources of every kind. */
final class Cast {
    static final long LONGEST_BUS_WAIT_MILLIS = 2_000;
    static final long STALE_AFTER_MILLIS = 6_000;

    private static final long HUB_TIME_OUT_MILLIS = 4_000;
    private static final long TIMETABLE_MILLIS = 1_000;
    private static final double POLLS_PER_SECOND = 4;

    final List<Server> servers = new ArrayList<>();
    final List<Source> sources = new ArrayList<>();
    final List<Wire> busways = new ArrayList<>();

    private final Stage stage;
    private final Truth truth;
    private final Settings settings;
    private final Network network;

    Cast(Stage stage, Truth truth, List<SourceSpec> holdings) {
        this.stage = stage;
        this.truth = truth;
        Strategy strategy = stage.chance(0.15)
                ? stage.oneOf(List.of(Strategy.values()))
                : stage.oneOf(List.of(Strategy.HYBRID, Strategy.HYBRID, Strategy.BANDS, Strategy.PULL));
        settings = new Settings(stage.chance(0.5) ? null : stage.weather.delayMillis(), strategy, true);
        for (int hubs = stage.oneOf(List.of(1, 1, 1, 1, 2, 3)); servers.size() < hubs; ) {
            servers.add(new Server(stage, truth, "h" + servers.size(), settings));
        }
        holdings.stream().filter(held -> !held.items().isEmpty()).forEach(this::addSource);
        network = servers.size() == 1 ? Network.NONE : layRoutes();
    }

    boolean hasTimetable() {
        return network.routes().stream().anyMatch(route -> route.service().hasTimetable());
    }

    /** The server's file, without its queries. */
    Plan plan(Server server) {
        List<SourceSpec> own =
                server.sources.values().stream().map(source -> source.spec).toList();
        return new Plan(List.of(), own).with(network.seenFrom(server.name));
    }

    /** The same with other heartbeats, budgets and time-outs, which makes the engine set much up afresh. */
    Plan editedPlan(Server server) {
        Plan plan = plan(server);
        Network seen = plan.network();
        long timeOutMillis = HUB_TIME_OUT_MILLIS + stage.upTo(1);
        return new Plan(List.of(), plan.sources().stream().map(this::edited).toList())
                .with(new Network(seen.hubs(), seen.routes(), timeOutMillis, seen.staleAfterMillis(), null));
    }

    private SourceSpec edited(SourceSpec spec) {
        Integer budget =
                spec.pushBudget() == null ? null : (int) stage.upTo(spec.items().size());
        return new SourceSpec(spec.name(), spec.items(), Map.of(), STALE_AFTER_MILLIS, null, budget, spec.poll())
                .beatingEvery(spec.beatMillis() - stage.upTo(1));
    }

    private void addSource(SourceSpec held) {
        Server server = stage.oneOf(servers);
        List<String> items = held.items();
        Source source = switch (stage.random.nextInt(10)) {
            case 0, 1, 2, 3 -> new ClientSource(truth, server, pushing(held), items);
            case 4, 5, 6 -> new PlainSource(truth, server, pushing(held), items);
            case 7 -> new ScriptSource(truth, server, pushing(held), items);
            case 8 -> new ClientSource(truth, server, polled(held, stage.random.nextInt(items.size() + 1)), items);
            default -> new Source(truth, server, polled(held, null), items);
        };
        server.sources.put(source.name(), source);
        sources.add(source);
    }

    /** Some declare no items, and claim them by publishing. */
    private SourceSpec pushing(SourceSpec held) {
        List<String> declared = stage.chance(0.2) ? List.of() : held.items();
        return new SourceSpec(held.name(), declared, Map.of(), STALE_AFTER_MILLIS, null, null, null);
    }

    private SourceSpec polled(SourceSpec held, Integer pushBudget) {
        String url = "http://localhost/" + stage.oneOf(List.of("{item}", "{items}"));
        Poll poll = new Poll(url, Map.of(), "", POLLS_PER_SECOND);
        return new SourceSpec(held.name(), held.items(), Map.of(), STALE_AFTER_MILLIS, null, pushBudget, poll);
    }

    /** A line of hubs with a route each way, or a ring with one. */
    private Network layRoutes() {
        List<String> stops =
                new ArrayList<>(servers.stream().map(server -> server.name).toList());
        Route.Service service =
                stage.chance(0.2) ? new Route.Service(TIMETABLE_MILLIS, 20, 20, false) : Route.Service.DEFAULT;
        List<Route> routes = new ArrayList<>();
        if (stage.chance(0.3)) {
            stops.add(stops.get(0));
        } else {
            routes.add(Route.of("out", stops, service));
            Collections.reverse(stops);
        }
        routes.add(Route.of("home", stops, service));
        servers.forEach(from -> servers.stream().filter(to -> !to.equals(from)).forEach(to -> join(from, to)));
        return new Network(
                servers.stream().map(Cast::hub).toList(), routes, HUB_TIME_OUT_MILLIS, STALE_AFTER_MILLIS, null);
    }

    private void join(Server from, Server to) {
        Wire wire = new Wire(stage);
        busways.add(wire);
        from.neighbours.put(
                to.name,
                hop -> wire.send(() -> {
                    if (hop.kind() == Hop.Kind.BUS) {
                        stage.tally.saw(Sight.BUS);
                    }
                    to.post(new Event.HopArrived(hop));
                }));
    }

    private static HubSpec hub(Server server) {
        List<String> items = server.sources.values().stream()
                .flatMap(source -> source.items.stream())
                .toList();
        return new HubSpec(server.name, items, List.of(), server.name);
    }

    @Override
    public String toString() {
        return Stream.concat(Stream.of(settings, network), sources.stream())
                .map(Object::toString)
                .collect(Collectors.joining("\n"));
    }
}
