package kakt.web.dashboard.live;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Glance;
import kakt.engine.status.QueryBrief;

/** The states of all queries at one moment, which every open page shares. */
record Census(List<QueryBrief> queries, long lastAlertSequence) {
    static Census of(Glance glance) {
        return new Census(glance.queries(), glance.lastAlertSequence());
    }

    static Map<Standing, Long> count(List<QueryBrief> queries) {
        Map<Standing, Long> counts = new EnumMap<>(Standing.class);
        for (Standing standing : Standing.values()) {
            counts.put(standing, queries.stream().filter(standing::includes).count());
        }
        return counts;
    }
}
