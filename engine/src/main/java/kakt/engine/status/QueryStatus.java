package kakt.engine.status;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import kakt.engine.alert.Phase;
import kakt.engine.query.Query;
import org.jspecify.annotations.Nullable;

/**
 * A query as it stands.
 *
 * @param low with {@code high}, what is known of the value; null where it has no bound
 * @param missingItems the items that have no value yet
 */
public record QueryStatus(
        String name,
        Phase state,
        Instant since,
        boolean stale,
        String when,
        @Nullable BigDecimal low,
        @Nullable BigDecimal high,
        List<String> staleSources,
        List<String> missingItems,
        Query definition) {}
