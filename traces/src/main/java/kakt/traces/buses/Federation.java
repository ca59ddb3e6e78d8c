package kakt.traces.buses;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import kakt.engine.Aggregator;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.Settings;
import kakt.engine.alert.Alert;
import kakt.engine.bus.Hop;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.memory.Memory;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.SourceAgent;
import kakt.engine.wire.Frame;
import kakt.traces.replay.StampSink;
import kakt.traces.sim.Agenda;
import kakt.traces.sim.Channel;
import kakt.traces.sim.Delay;
import org.jspecify.annotations.Nullable;

/**
 * Runs a server for each hub of a network on a virtual clock, with the server's default settings. Each item has a
 * source of its own at its hub, and the queries run at the first hub.
 */
final class Federation implements StampSink {
    private static final long WARM_UP_MS = 1_000;
    private static final Delay TO_A_SOURCE = new Delay(1, 3);

    private final Network network;
    private final List<Query> queries;
    private final Delay betweenHubs;
    private final SplittableRandom random;
    private final Consumer<Hop> observer;
    private final Agenda agenda = new Agenda(Long.MIN_VALUE);
    private final Map<String, Server> servers = new HashMap<>();
    private final Map<String, Source> sources = new HashMap<>();
    private final Map<Object, Channel> channels = new HashMap<>();
    private final List<Alert> alerts = new ArrayList<>();

    /** Every hub of the network has its own name as its broker. */
    Federation(Network network, List<Query> queries, Delay betweenHubs, long seed, Consumer<Hop> observer) {
        this.network = network;
        this.queries = queries;
        this.betweenHubs = betweenHubs;
        this.observer = observer;
        random = new SplittableRandom(seed);
    }

    List<Alert> alerts() {
        return alerts;
    }

    @Override
    public void stamp(long timeMs, Map<String, Decimal> values) {
        if (servers.isEmpty()) {
            agenda.runUntil(timeMs - WARM_UP_MS);
            network.hubs().forEach(hub -> servers.put(hub.name(), new Server()));
            network.hubs().forEach(this::start);
        }
        agenda.runUntil(timeMs);
        values.forEach((item, value) -> {
            Source source = sources.get(item);
            if (source != null) {
                source.agent.update(item, value, timeMs);
                source.say(source.agent.land());
            }
        });
    }

    void pass(long ms) {
        agenda.runUntil(agenda.nowMs() + ms);
    }

    private void start(HubSpec hub) {
        Server server = server(hub.name());
        List<SourceSpec> specs = hub.items().stream()
                .map(item -> SourceSpec.of(item, List.of(item)))
                .toList();
        List<Query> own = hub.equals(network.hubs().get(0)) ? queries : List.of();
        server.accept(new Event.Apply(new Plan(own, specs).with(network.seenFrom(hub.name())), false, false));
        hub.items().forEach(item -> sources.put(item, new Source(item, server)));
    }

    private void send(Object link, Delay delay, Runnable arrival) {
        channels.computeIfAbsent(link, first -> new Channel(agenda, delay, random))
                .send(arrival);
    }

    private Server server(String hub) {
        return Objects.requireNonNull(servers.get(hub));
    }

    private final class Server {
        private final Aggregator aggregator = new Aggregator(Settings.DEFAULT, 1, Memory.EMPTY);
        private long tickAtMs = Long.MAX_VALUE;

        void accept(Event event) {
            Outcome outcome = aggregator.accept(event, agenda.nowMs());
            if (outcome.rejection() != null) {
                throw new IllegalArgumentException(outcome.rejection());
            }
            alerts.addAll(outcome.alerts());
            for (Outcome.Dispatch dispatch : outcome.orders()) {
                Source source = Objects.requireNonNull(sources.get(dispatch.source()));
                send(source.agent, TO_A_SOURCE, () -> source.say(source.agent.obey(dispatch.order())));
            }
            for (Hop hop : outcome.hops()) {
                observer.accept(hop);
                send(hop.link(), betweenHubs, () -> server(hop.link().to()).accept(new Event.HopArrived(hop)));
            }
            wantTick(Math.max(agenda.nowMs(), aggregator.nextDeadlineMillis()));
        }

        private void wantTick(long atMs) {
            if (atMs < tickAtMs) {
                tickAtMs = atMs;
                agenda.at(atMs, () -> {
                    if (tickAtMs == atMs) {
                        tickAtMs = Long.MAX_VALUE;
                        accept(new Event.Tick(0));
                    }
                });
            }
        }
    }

    private final class Source {
        private final String name;
        private final Server server;
        private final SourceAgent agent = new SourceAgent(1, false);
        private long frames;

        Source(String name, Server server) {
            this.name = name;
            this.server = server;
        }

        void say(@Nullable Frame frame) {
            if (frame != null) {
                long last = ++frames;
                send(this, TO_A_SOURCE, () -> server.accept(new Event.FrameArrived(name, frame)));
                agenda.at(agenda.nowMs() + agent.beatMillis(), () -> say(frames == last ? agent.beat() : null));
            }
        }
    }
}
