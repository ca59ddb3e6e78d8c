package kakt.web.metrics;

import java.util.List;
import kakt.engine.Glance;
import kakt.engine.status.QueryBrief;
import kakt.engine.status.SourceBrief;
import kakt.engine.status.SourceStatus;

/** What a scrape takes from the aggregator's turn. It works out no bounds. */
record Headcount(List<QueryBrief> queries, List<SourceStatus> sources) {
    static final Headcount NONE = new Headcount(List.of(), List.of());

    Headcount(Glance glance) {
        this(
                glance.queries(),
                glance.sources().stream().map(SourceBrief::status).toList());
    }
}
