package kakt.web.dashboard.live;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import kakt.engine.Glance;
import kakt.engine.status.QueryBrief;
import kakt.web.dashboard.live.QueryRows.Reading;

/** One page of the queries that a search finds, the most urgent first. Only that page's bounds are worked out. */
final class QueriesView implements View<QueriesView.Listing<Reading>> {
    private static final long SPARKLINE_SECONDS = 300;
    private static final Comparator<QueryBrief> URGENT_FIRST =
            Comparator.comparing(Standing::mostUrgent).thenComparing(QueryBrief::name, String.CASE_INSENSITIVE_ORDER);

    /** The counts are of all that the search finds, in whatever state. */
    record Listing<T>(Map<Standing, Long> counts, Slice<T> queries) {}

    private final QueryRows rows;
    private final Search search;
    private final Standing standing;
    private final int page;

    QueriesView(Trends trends, Search search, Standing standing, int page) {
        rows = new QueryRows(trends, SPARKLINE_SECONDS);
        this.search = search;
        this.standing = standing;
        this.page = page;
    }

    @Override
    public Function<Glance, Listing<Reading>> look(Census census) {
        List<QueryBrief> found = census.queries().stream()
                .filter(query -> search.finds(query.definition()))
                .toList();
        Map<Standing, Long> counts = Census.count(found);
        Slice<QueryBrief> shown = Slice.of(
                found.stream().filter(standing::includes).sorted(URGENT_FIRST).toList(), page);
        return glance -> new Listing<>(counts, shown.holding(read(glance, shown.rows())));
    }

    @Override
    public Object present(Listing<Reading> seen, long asOfMillis) {
        return new Listing<>(
                seen.counts(), seen.queries().holding(rows.of(seen.queries().rows(), asOfMillis)));
    }

    private static List<Reading> read(Glance glance, List<QueryBrief> queries) {
        return queries.stream()
                .flatMap(query -> Reading.of(glance, query.name()).stream())
                .toList();
    }
}
