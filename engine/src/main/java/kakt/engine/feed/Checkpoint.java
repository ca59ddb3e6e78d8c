package kakt.engine.feed;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.memory.SourceState;
import org.jspecify.annotations.Nullable;

/** A source's values as last stored. Unless final they may be a minute old, and count only for a silent source. */
final class Checkpoint {
    private final Map<String, SourceState.Item> items;
    private boolean hasClosed;
    private boolean outdated;
    private boolean wrong;

    Checkpoint(Map<String, SourceState.Item> stored) {
        items = new HashMap<>(stored);
        hasClosed = stored.values().stream().anyMatch(SourceState.Item::closed);
    }

    SourceState.@Nullable Item of(Signal signal) {
        return items.get(signal.name());
    }

    boolean isOutdated() {
        return outdated;
    }

    /** Whether a value that is stored as final has been replaced, so that storing cannot wait. */
    boolean isWrong() {
        return wrong;
    }

    /** Notes a new value, and returns {@link #isWrong}. */
    boolean outdate(Signal signal) {
        SourceState.Item stored = hasClosed ? of(signal) : null;
        outdated = true;
        wrong |= stored != null && stored.closed();
        return wrong;
    }

    Map<String, SourceState.Item> take(Collection<Signal> signals) {
        outdated = false;
        wrong = false;
        for (Signal signal : signals) {
            if (signal.hasValue()) {
                boolean polled = signal.tap() instanceof Polling;
                boolean closed = signal.tap().equals(Tap.EXACT);
                items.put(
                        signal.name(),
                        new SourceState.Item(signal.value(), signal.timeMillis(), signal.variance(), polled, closed));
            }
        }
        hasClosed = items.values().stream().anyMatch(SourceState.Item::closed);
        return Map.copyOf(items);
    }

    /** Gives a signal that has no value its stored one, as stale. */
    void restore(Signal signal) {
        SourceState.Item item = of(signal);
        if (item != null && !signal.hasValue()) {
            Tap tap = signal.tap() instanceof Polling ? signal.tap() : Tap.Lost.WITHOUT_BOUNDS;
            signal.hear(item.value(), item.timeMillis(), tap, Signal.Timing.PAST);
            signal.markOverdue();
        }
    }

    void drop(Signal signal) {
        items.remove(signal.name());
    }
}
