package kakt.engine.memory;

import java.util.List;
import kakt.engine.alert.Phase;
import org.jspecify.annotations.Nullable;

/**
 * What has been decided about a query.
 *
 * @param sinceMillis the source's time at which the phase began
 * @param enteredAtMillis the aggregator's time at which the phase began
 * @param decidedAtMillis the aggregator's time of this record; no message that arrived by then is judged again
 * @param transitions how many alerts the query has sent
 * @param incident the id of the firing alert, while it fires
 * @param staleIncident the id of the first stale alert, while it is stale
 * @param staleSources with {@code missingItems}, what the stale alerts have named
 */
public record QueryState(
        String query,
        Phase phase,
        long sinceMillis,
        long enteredAtMillis,
        long decidedAtMillis,
        long transitions,
        @Nullable String incident,
        @Nullable String staleIncident,
        List<String> staleSources,
        List<String> missingItems) {}
