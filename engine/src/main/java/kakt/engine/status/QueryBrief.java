package kakt.engine.status;

import kakt.engine.alert.Phase;
import kakt.engine.query.Query;

/** What can be told of a query without arithmetic; see {@link QueryStatus}. */
public record QueryBrief(Query definition, Phase state, boolean stale) {
    public String name() {
        return definition.name();
    }
}
