package kakt.engine.memory;

import java.util.List;
import java.util.Map;
import kakt.engine.bus.Network;
import kakt.engine.query.Query;

/**
 * All that an aggregator needs from its predecessor: every {@link Change} so far, folded together.
 *
 * @param claims the source of each item that no file declares
 * @param lastAlertSequence the highest sequence number of any alert so far, or 0
 * @param aliveAtMillis when the predecessor was last known to run, or 0
 */
public record Memory(
        List<Query> queries,
        List<QueryState> states,
        List<SourceState> sources,
        Map<String, String> claims,
        long lastAlertSequence,
        long aliveAtMillis,
        Network network) {

    public static final Memory EMPTY = new Memory(List.of(), List.of(), List.of(), Map.of(), 0, 0, Network.NONE);
}
