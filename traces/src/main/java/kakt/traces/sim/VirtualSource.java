package kakt.traces.sim;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.SourceAgent;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import org.jspecify.annotations.Nullable;

/** A source on the virtual network: the client library's agent, an HTTP server, or both. */
final class VirtualSource {
    private final String name;
    private final Network network;
    private final Network.Link up;
    private final Network.Link down;
    private final Observer observer;
    private final Consumer<Event> aggregator;
    private final @Nullable SourceAgent agent;
    private final @Nullable Map<String, Decimal> served;
    private long spokeAtMs = Long.MAX_VALUE;
    private boolean updated;

    VirtualSource(
            SourceSpec spec,
            @Nullable SourceAgent agent,
            Network network,
            Observer observer,
            Consumer<Event> aggregator) {
        name = spec.name();
        this.agent = agent;
        this.network = network;
        this.observer = observer;
        this.aggregator = aggregator;
        up = network.new Link();
        down = network.new Link();
        served = spec.poll() == null ? null : new HashMap<>();
    }

    /** Returns true for the first update since it last landed. */
    boolean update(String item, Decimal value) {
        if (agent != null) {
            agent.update(item, value, network.nowMs());
        }
        if (served != null) {
            served.put(item, value);
        }
        boolean first = !updated;
        updated = true;
        return first;
    }

    void land() {
        updated = false;
        if (agent != null) {
            say(agent.land());
        }
    }

    void send(Order order) {
        observer.order(network.nowMs(), order);
        down.send(() -> say(agent == null ? null : agent.obey(order)));
    }

    void send(Outcome.PollRequest request) {
        observer.poll(network.nowMs(), request);
        down.send(() -> {
            Map<String, Decimal> values = new LinkedHashMap<>();
            request.items()
                    .forEach(item -> values.compute(item, (key, none) -> served == null ? null : served.get(key)));
            String failure = values.size() < request.items().size() ? "the trace has no value yet" : null;
            up.send(() -> aggregator.accept(new Event.Polled(name, request.id(), values, failure, 0)));
        });
    }

    /** A virtual source cannot die, so its beats are counted and not sent. */
    void countBeats() {
        if (agent != null && network.nowMs() - agent.beatMillis() >= spokeAtMs) {
            observer.beats(network.nowMs(), (network.nowMs() - spokeAtMs) / agent.beatMillis());
        }
        spokeAtMs = network.nowMs();
    }

    private void say(@Nullable Frame frame) {
        if (frame != null) {
            countBeats();
            observer.frame(network.nowMs(), frame);
            up.send(() -> aggregator.accept(new Event.FrameArrived(name, frame)));
        }
    }
}
