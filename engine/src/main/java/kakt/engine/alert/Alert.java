package kakt.engine.alert;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A change that users must hear of.
 *
 * @param id names this event for ever
 * @param incident the id of the firing or stale alert that opened the incident
 * @param sequence rises by one with each alert of the aggregator, across restarts; a restore makes it leap
 * @param time the source's time of the update that decided it, plus {@code for} where that applies
 * @param when the query's condition, as text
 * @param low with {@code high}, what was known of the value; null where it had no bound
 * @param threshold the one that was crossed, so {@code clear} on a resolved alert
 * @param movers the items that moved the value most since the query's previous alert
 * @param staleSources those whose items counted at their last values; on a recovered alert, those that are back
 * @param missingItems items that have no value; on a recovered alert, those that now have one
 * @param reason set if no value caused the alert, as when a firing query is deleted
 */
public record Alert(
        String id,
        String incident,
        long sequence,
        String query,
        State state,
        Instant time,
        String when,
        @Nullable BigDecimal low,
        @Nullable BigDecimal high,
        BigDecimal threshold,
        Map<String, String> labels,
        List<Mover> movers,
        List<String> staleSources,
        List<String> missingItems,
        @Nullable String reason) {

    /** An id is this and the sequence number. No two aggregators share an epoch, so none repeats another's id. */
    public static String idPrefix(long epoch) {
        return Long.toString(epoch, Character.MAX_RADIX) + "-";
    }

    /** Written in lower case wherever users see it. */
    public enum State {
        FIRING,
        RESOLVED,
        STALE,
        RECOVERED
    }

    /** An item, with its weight times the change of its last reported value. */
    public record Mover(String item, BigDecimal value, BigDecimal change) {}
}
