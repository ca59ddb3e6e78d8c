package kakt.engine.query;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A source, as the user declared it.
 *
 * @param items the items that only this source may publish; it may claim others by publishing first
 * @param pushBudget at most so many of its items are pushed, and the rest are polled
 * @param heartbeatMillis how long it stays quiet before it says that it is alive; see {@link #beatMillis()}
 */
public record SourceSpec(
        String name,
        List<String> items,
        Map<String, Range> ranges,
        long staleAfterMillis,
        @Nullable Hours hours,
        @Nullable Integer pushBudget,
        @Nullable Poll poll,
        @Nullable Long heartbeatMillis) {
    public static final int BEATS_PER_DEADLINE = 3;

    public static final long DEFAULT_STALE_AFTER_MILLIS = 90_000;
    private static final long SHORTEST_STALE_AFTER_MILLIS = 100;
    private static final long LONGEST_STALE_AFTER_MILLIS = 366L * 24 * 3600 * 1000;

    public SourceSpec {
        Names.check("source", name);
        items = List.copyOf(items);
        items.forEach(item -> Names.check("item", item));
        ranges = Map.copyOf(ranges);
        if (staleAfterMillis < SHORTEST_STALE_AFTER_MILLIS || staleAfterMillis > LONGEST_STALE_AFTER_MILLIS) {
            throw new IllegalArgumentException("stale-after must be between 100ms and a year");
        }
        if (heartbeatMillis != null && (heartbeatMillis <= 0 || heartbeatMillis > staleAfterMillis * 2 / 3)) {
            throw new IllegalArgumentException(
                    "heartbeat must be at most two thirds of stale-after, so that a late one is forgiven");
        }
        if (pushBudget != null && (pushBudget < 0 || poll == null)) {
            throw new IllegalArgumentException(
                    "push-budget must not be negative, and needs a poll for the items that are not pushed");
        }
    }

    public SourceSpec(
            String name,
            List<String> items,
            Map<String, Range> ranges,
            long staleAfterMillis,
            @Nullable Hours hours,
            @Nullable Integer pushBudget,
            @Nullable Poll poll) {
        this(name, items, ranges, staleAfterMillis, hours, pushBudget, poll, null);
    }

    public SourceSpec beatingEvery(long millis) {
        return new SourceSpec(name, items, ranges, staleAfterMillis, hours, pushBudget, poll, millis);
    }

    /** The heartbeat, as declared or else as follows from the deadline. */
    public long beatMillis() {
        return heartbeatMillis != null ? heartbeatMillis : staleAfterMillis / BEATS_PER_DEADLINE;
    }

    /** A source with every default. */
    public static SourceSpec of(String name, List<String> items) {
        return new SourceSpec(name, items, Map.of(), DEFAULT_STALE_AFTER_MILLIS, null, null, null);
    }
}
