package kakt.traces.faults;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Glance;
import kakt.engine.Settings;
import kakt.engine.memory.Memory;
import kakt.engine.status.SourceStatus;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Frame;

/** Follows what one aggregator has been told by its own sources, and holds its bounds against that. */
final class Testimony {
    private record Said(Frame frame, int version) {
        boolean isNewerThan(Said other) {
            return frame.session() == other.frame.session()
                    ? frame.sequence() > other.frame.sequence()
                    : frame.session() > other.frame.session();
        }
    }

    private final Truth truth;
    private final Server server;
    private final long firstSerial;
    private final Map<String, Hearsay> items = new HashMap<>();
    private final Map<String, Said> newest = new HashMap<>();
    private final Set<String> muddled = new HashSet<>();

    Testimony(Truth truth, Server server, Memory memory, long epoch, Event.Restarted restarted) {
        this.truth = truth;
        this.server = server;
        firstSerial = new Turn(Settings.DEFAULT, epoch).firstSerial();
        server.sources
                .values()
                .forEach(source -> source.items.forEach(item -> items.put(item, new Hearsay(truth.version()))));
        for (Event.Published kept : restarted.messages()) {
            kept.values().keySet().forEach(item -> items.put(item, new Hearsay(server.broker.version(kept))));
        }
        memory.sources()
                .forEach(source -> source.items().forEach((item, stored) -> {
                    if (stored.closed()) {
                        items.put(item, new Hearsay(0));
                    }
                }));
    }

    /** Null for an item of another hub, and for one that is both pushed and polled: either may be of any age. */
    Hearsay of(String item) {
        Source source = server.sources.values().stream()
                .filter(each -> each.items.contains(item))
                .findAny()
                .orElse(null);
        return source == null || isHybrid(source) || muddled.contains(source.name()) ? null : items.get(item);
    }

    void hear(Message message, long nowMillis) {
        if (message.event() instanceof Event.FrameArrived arrived) {
            hear(server.sources.get(arrived.source()), new Said(arrived.frame(), message.version()), nowMillis);
        } else if (message.event() instanceof Event.Published published) {
            hear(published, nowMillis);
        } else if (message.event() instanceof Event.LastValues read && read.version() >= firstSerial) {
            read.messages().forEach(published -> hear(published, nowMillis));
        } else if (message.event() instanceof Event.Polled polled && polled.id() >= firstSerial) {
            polled.values().keySet().forEach(item -> items.get(item).told(message.version(), nowMillis));
        }
    }

    /** A band holds the value that its source had at its newest frame, and a window the last one at the broker. */
    void checkBounds(String name, Glance glance) {
        Source source = server.sources.get(name);
        Said said = newest.get(name);
        if (isHybrid(source) || muddled.contains(name)) {
            return;
        }
        for (String item : source.items) {
            Event.Published last = server.broker.lastValue(item);
            if (said != null && items.get(item).isToldIn(said.frame().session())) {
                checkBounds(item, truth.at(said.version()).get(item), glance);
            } else if (last != null && server.broker.queue.isEmpty() && server.broker.version(last) > 0) {
                checkBounds(item, last.values().get(item), glance);
            }
        }
    }

    private static void checkBounds(String item, Decimal value, Glance glance) {
        SourceStatus.Item known = glance.item(item).orElse(null);
        Invariant.BOUNDS_HOLD.check(
                known == null
                        || ((known.low() == null || known.low().doubleValue() <= value.doubleValue())
                                && (known.high() == null || known.high().doubleValue() >= value.doubleValue())),
                () -> known + " leaves out " + value);
    }

    private void hear(Source source, Said said, long nowMillis) {
        Said before = newest.get(source.name());
        if (before == null || said.isNewerThan(before)) {
            newest.put(source.name(), said);
            source.items.forEach(item -> items.get(item).framed(item, said.frame(), said.version(), nowMillis));
        } else if (mayTakeOver(source, said.frame(), before.frame())) {
            muddled.add(source.name());
        }
    }

    /** An older process may speak again once the newer has gone, and a clock set back makes a later one seem older. */
    private static boolean mayTakeOver(Source source, Frame frame, Frame newest) {
        boolean ofAnotherProcess = newest.session() - frame.session() > 100;
        return frame.session() < newest.session()
                && (source.sessionsMayFall() || (ofAnotherProcess && newest.kind() == Frame.Kind.CLOSING));
    }

    private void hear(Event.Published message, long nowMillis) {
        int version = server.broker.version(message);
        message.values().keySet().forEach(item -> items.get(item).published(message.id(), version, nowMillis));
    }

    private static boolean isHybrid(Source source) {
        return source.spec.poll() != null && source.getClass() != Source.class;
    }
}
