package kakt.engine.status;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source as it stands. It holds no secret, and its counts start with the aggregator.
 *
 * @param items those that it declares or has claimed
 * @param changes the updates that it is known to have had
 * @param messages all that reached the aggregator from it or went to it, but heartbeats
 * @param filtered whether a selector now hides its updates
 * @param pollFailure why its last poll failed, if it did
 */
public record SourceStatus(
        String name,
        Mode mode,
        boolean stale,
        @Nullable Instant lastHeard,
        boolean filtered,
        long changes,
        long messages,
        long heartbeats,
        @Nullable String pollFailure,
        List<Item> items) {

    /** How the source last spoke. Written in lower case wherever users see it. */
    public enum Mode {
        UNHEARD,
        CLIENT,
        PLAIN,
        POLLED
    }

    /** The last value heard, and the bounds on the present one; null where there is none. */
    public record Item(
            String name,
            boolean polled,
            @Nullable BigDecimal value,
            @Nullable Instant time,
            @Nullable BigDecimal low,
            @Nullable BigDecimal high) {}
}
