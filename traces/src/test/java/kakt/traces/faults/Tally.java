package kakt.traces.faults;

import java.util.EnumMap;
import java.util.Map;

/** Counts what the runs came across, so that a simulation which has stopped reaching something is noticed. */
final class Tally {
    enum Sight {
        EVENT,
        FIRING,
        RESOLVED,
        STALE,
        PARTIAL_SUM,
        HIDDEN_UPDATE,
        POLL,
        SCRIPT_POST,
        BUS,
        LOSS,
        DUPLICATE,
        OVERTAKING,
        SERVER_CRASH,
        REDELIVERY,
        SOURCE_CRASH
    }

    final Map<Sight, Long> counts = new EnumMap<>(Sight.class);

    void saw(Sight sight) {
        counts.merge(sight, 1L, Long::sum);
    }
}
