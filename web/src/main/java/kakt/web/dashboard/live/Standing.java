package kakt.web.dashboard.live;

import com.fasterxml.jackson.annotation.JsonKey;
import java.util.Arrays;
import java.util.Locale;
import kakt.engine.alert.Phase;
import kakt.engine.status.QueryBrief;

/** What the list of queries can be narrowed to, most urgent first. A stale query has one of the others too. */
enum Standing {
    FIRING,
    PENDING,
    STALE,
    WAITING,
    OK,
    ALL;

    private static final Standing[] BY_URGENCY = values();

    static Standing named(String name) {
        return Arrays.stream(BY_URGENCY)
                .filter(standing -> standing.key().equals(name))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("there is no state '" + name + "'"));
    }

    static Standing mostUrgent(QueryBrief query) {
        for (Standing standing : BY_URGENCY) {
            if (standing.includes(query)) {
                return standing;
            }
        }
        return ALL;
    }

    boolean includes(QueryBrief query) {
        return switch (this) {
            case FIRING -> query.state() == Phase.FIRING;
            case PENDING -> query.state() == Phase.PENDING;
            case STALE -> query.stale();
            case WAITING -> query.state() == Phase.WAITING;
            case OK -> query.state() == Phase.OK;
            case ALL -> true;
        };
    }

    @JsonKey
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
