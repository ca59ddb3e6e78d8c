package kakt.engine;

import java.util.List;
import kakt.engine.memory.Memory;
import kakt.engine.status.QueryStatus;
import kakt.engine.status.SourceStatus;

/** The centre: takes an event and the time, and returns what to store, announce and send. One thread owns it. */
public final class Aggregator {
    /** @param epoch positive, and higher than that of any earlier aggregator; the start time in milliseconds will do */
    public Aggregator(Settings settings, long epoch, Memory memory) {}

    /** @param nowMillis when the event joined the queue; a time before the last one counts as the last one */
    public Outcome accept(Event event, long nowMillis) {
        throw new UnsupportedOperationException();
    }

    /** When a {@link Event.Tick} is next wanted; at most a second after the last event. Cheap. */
    public long nextDeadlineMillis() {
        throw new UnsupportedOperationException();
    }

    public List<QueryStatus> queries() {
        throw new UnsupportedOperationException();
    }

    public List<SourceStatus> sources() {
        throw new UnsupportedOperationException();
    }
}
