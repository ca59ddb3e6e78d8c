package kakt.web.dashboard.live;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import kakt.engine.Glance;
import kakt.engine.status.SourceBrief;

/** One page of the sources that a search finds, the stale ones first, and the totals of all those. */
record SourcesView(Search search, int page) implements View<List<SourceBrief>> {
    private static final Comparator<SourceBrief> STALE_FIRST = Comparator.comparing(
                    (SourceBrief source) -> !source.status().stale())
            .thenComparing(source -> source.status().name(), String.CASE_INSENSITIVE_ORDER);

    record Listing(Slice<SourceBrief> sources, long stale, long changes, long messages, long heartbeats) {}

    @Override
    public Function<Glance, List<SourceBrief>> look(Census census) {
        return Glance::sources;
    }

    @Override
    public Object present(List<SourceBrief> seen, long asOfMillis) {
        List<SourceBrief> found = seen.stream()
                .filter(source -> search.finds(source.status().name()))
                .sorted(STALE_FIRST)
                .toList();
        return new Listing(
                Slice.of(found, page),
                found.stream().filter(source -> source.status().stale()).count(),
                found.stream().mapToLong(source -> source.status().changes()).sum(),
                found.stream().mapToLong(source -> source.status().messages()).sum(),
                found.stream().mapToLong(source -> source.status().heartbeats()).sum());
    }
}
