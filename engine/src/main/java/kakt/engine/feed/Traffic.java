package kakt.engine.feed;

import java.time.Instant;
import kakt.engine.bounds.Interval;
import kakt.engine.bounds.Signal;
import kakt.engine.status.SourceStatus;
import kakt.engine.status.SourceStatus.Mode;

/** What a source's status shows of its traffic; see {@link SourceStatus}. */
public final class Traffic {
    Mode mode = Mode.UNHEARD;
    long changes;
    long messages;
    long heartbeats;

    public static SourceStatus.Item status(Signal item) {
        Interval bounds = Interval.of(item).readable();
        return new SourceStatus.Item(
                item.name(),
                item.tap() instanceof Polling,
                item.hasValue() ? Interval.plain(item.value().exact()) : null,
                item.hasValue() ? Instant.ofEpochMilli(item.timeMillis()) : null,
                bounds.low(),
                bounds.high());
    }
}
