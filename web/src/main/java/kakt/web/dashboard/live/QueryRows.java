package kakt.web.dashboard.live;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import kakt.engine.Glance;
import kakt.engine.alert.Phase;
import kakt.engine.query.Query;
import kakt.engine.status.QueryStatus;
import kakt.web.dashboard.Bounds;
import kakt.web.dashboard.Definition;
import org.jspecify.annotations.Nullable;

/** Turns statuses into one page's rows, and sends that page each sample of a trend only once. */
final class QueryRows {
    private static final int MOST_NAMES = 10;

    record Reading(QueryStatus status, boolean polled) {
        static Optional<Reading> of(Glance glance, String name) {
            return glance.query(name).map(status -> new Reading(status, glance.restsOnPolls(status.definition())));
        }
    }

    /** The first few of a list that may be long. */
    record Some(List<String> names, int total) {
        static Some of(List<String> all) {
            return new Some(all.stream().limit(MOST_NAMES).toList(), all.size());
        }
    }

    /**
     * A query on the page.
     *
     * @param continued whether the samples follow those sent before, and do not replace them
     */
    record Row(
            String name,
            Phase state,
            Instant since,
            boolean stale,
            String when,
            BigDecimal threshold,
            @Nullable BigDecimal clear,
            BigDecimal offset,
            long forMillis,
            List<List<String>> labels,
            Bounds bounds,
            boolean polled,
            Some staleSources,
            Some missingItems,
            boolean continued,
            List<Sample> samples) {}

    private record Sent(Query query, long throughSecond) {}

    private final Trends trends;
    private final long spanSeconds;
    private Map<String, Sent> sent = Map.of();

    QueryRows(Trends trends, long spanSeconds) {
        this.trends = trends;
        this.spanSeconds = spanSeconds;
    }

    List<Row> of(List<Reading> readings, long asOfMillis) {
        Map<String, Sent> before = sent;
        sent = new HashMap<>();
        return readings.stream()
                .map(reading -> row(reading, before.get(reading.status().name()), asOfMillis))
                .toList();
    }

    private Row row(Reading reading, @Nullable Sent before, long asOfMillis) {
        QueryStatus status = reading.status();
        Query query = status.definition();
        trends.add(status, asOfMillis);
        Sent last = before != null && before.query().equals(query) ? before : null;
        long after = last != null ? last.throughSecond() : asOfMillis / 1000 - spanSeconds;
        List<Sample> samples = trends.after(query.name(), after);
        sent.put(
                query.name(),
                new Sent(query, samples.stream().mapToLong(Sample::second).max().orElse(after)));
        return new Row(
                query.name(),
                status.state(),
                status.since(),
                status.stale(),
                status.when(),
                query.when().threshold(),
                query.clear(),
                query.offset(),
                query.forMillis(),
                Definition.pairs(query.labels(), Function.identity()),
                Bounds.of(status.low(), status.high(), thresholds(query)),
                reading.polled(),
                Some.of(status.staleSources()),
                Some.of(status.missingItems()),
                last != null,
                samples);
    }

    private static List<BigDecimal> thresholds(Query query) {
        return Stream.of(query.when().threshold(), query.clear())
                .filter(Objects::nonNull)
                .toList();
    }
}
