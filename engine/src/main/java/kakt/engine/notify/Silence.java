package kakt.engine.notify;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;

/**
 * A time in which receivers are not told that an incident has begun.
 *
 * @param query the one query that it covers, or null for all that have the labels
 * @param match the labels that a query must have
 */
public record Silence(
        String id, @Nullable String query, Map<String, String> match, Instant from, Instant until, String comment) {
    private static final Duration LONGEST = Duration.ofDays(366);
    private static final int LONGEST_COMMENT = 1000;

    public Silence {
        match = Map.copyOf(match);
        if (query != null) {
            Names.check("query", query);
        } else if (match.isEmpty()) {
            throw new IllegalArgumentException("a silence needs a query, labels to match, or both");
        }
        if (!until.isAfter(from) || until.isAfter(from.plus(LONGEST))) {
            throw new IllegalArgumentException("a silence must last between a millisecond and a year");
        }
        if (comment.length() > LONGEST_COMMENT) {
            throw new IllegalArgumentException("a comment has at most " + LONGEST_COMMENT + " characters");
        }
    }

    public boolean covers(String name, Map<String, String> labels) {
        return (query == null || query.equals(name)) && labels.entrySet().containsAll(match.entrySet());
    }
}
