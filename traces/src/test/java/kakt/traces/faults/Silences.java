package kakt.traces.faults;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Event;
import kakt.engine.alert.Alert;
import kakt.engine.status.QueryBrief;

/** Holds what one aggregator calls stale against how long its own sources have really been silent. */
final class Silences {
    /** Before it calls a source stale, an aggregator opens its selector, or polls it and waits. */
    private static final long GRACE_MILLIS = 4_000;

    private final Server server;
    private final Map<String, Integer> silentSeconds = new HashMap<>();
    private final Map<String, Long> lastIds = new HashMap<>();
    private long second;

    Silences(Server server) {
        this.server = server;
    }

    void checkNamed(Alert alert) {
        for (String name : alert.staleSources()) {
            Source source = server.sources.get(name);
            Invariant.LAG_IS_NOT_SILENCE.check(source == null || !source.wasAlwaysWell(), alert::toString);
        }
    }

    /** Only those seconds count in which the aggregator was up to date. */
    void check(Event event, long nowMillis, List<QueryBrief> running) {
        if (event instanceof Event.FrameArrived arrived) {
            silentSeconds.remove(arrived.source());
        } else if (event instanceof Event.Published published) {
            hear(published);
        } else if (event instanceof Event.LastValues read) {
            read.messages().forEach(this::hear);
        } else if (event instanceof Event.Polled polled && !polled.values().isEmpty()) {
            silentSeconds.remove(polled.source());
        } else if (event instanceof Event.Apply) {
            silentSeconds.clear();
        } else if (event instanceof Event.Tick && server.broker.queue.isEmpty() && nowMillis / 1_000 > second) {
            second = nowMillis / 1_000;
            server.sources.values().forEach(source -> checkNoticed(source, running));
        }
    }

    private void hear(Event.Published message) {
        if (message.id() > lastIds.getOrDefault(message.source(), 0L)) {
            lastIds.put(message.source(), message.id());
            silentSeconds.remove(message.source());
        }
    }

    private void checkNoticed(Source source, List<QueryBrief> running) {
        if (1_000L * silentSeconds.merge(source.name(), 1, Integer::sum) > Cast.STALE_AFTER_MILLIS + GRACE_MILLIS) {
            for (QueryBrief query : running) {
                Invariant.SILENCE_IS_NOTICED.check(
                        query.stale()
                                || Collections.disjoint(
                                        query.definition().items().keySet(), source.spec.items()),
                        () -> source.name() + " is silent, and yet " + query);
            }
        }
    }
}
