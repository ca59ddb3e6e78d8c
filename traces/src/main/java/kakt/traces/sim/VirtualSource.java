package kakt.traces.sim;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
    private final Agenda agenda;
    private final Channel up;
    private final Channel down;
    private final Observer observer;
    private final Consumer<Event> aggregator;
    private final @Nullable SourceAgent agent;
    private final @Nullable Map<String, Decimal> served;
    private long spokeAtMs = Long.MAX_VALUE;
    private boolean updated;

    VirtualSource(
            SourceSpec spec,
            @Nullable SourceAgent agent,
            Agenda agenda,
            Supplier<Channel> channels,
            Observer observer,
            Consumer<Event> aggregator) {
        name = spec.name();
        this.agent = agent;
        this.agenda = agenda;
        this.observer = observer;
        this.aggregator = aggregator;
        up = channels.get();
        down = channels.get();
        served = spec.poll() == null ? null : new HashMap<>();
    }

    /** Returns true for the first update since it last landed. */
    boolean update(String item, Decimal value) {
        if (agent != null) {
            agent.update(item, value, agenda.nowMs());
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
        observer.order(agenda.nowMs(), order);
        down.send(() -> say(agent == null ? null : agent.obey(order)));
    }

    void send(Outcome.PollRequest request) {
        observer.poll(agenda.nowMs(), request);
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
        if (agent != null && agenda.nowMs() - agent.beatMillis() >= spokeAtMs) {
            observer.beats(agenda.nowMs(), (agenda.nowMs() - spokeAtMs) / agent.beatMillis());
        }
        spokeAtMs = agenda.nowMs();
    }

    private void say(@Nullable Frame frame) {
        if (frame != null) {
            countBeats();
            observer.frame(agenda.nowMs(), frame);
            up.send(() -> aggregator.accept(new Event.FrameArrived(name, frame)));
        }
    }
}
