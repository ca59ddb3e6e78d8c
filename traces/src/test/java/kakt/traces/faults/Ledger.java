package kakt.traces.faults;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kakt.engine.FoldedStore;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.memory.QueryState;
import kakt.engine.status.QueryBrief;

/** One server's committed alerts, as a receiver would follow them. */
final class Ledger {
    private final Set<String> ids = new HashSet<>();
    private final Map<String, String> firing = new HashMap<>();
    private final Map<String, String> stale = new HashMap<>();

    long lastSequence() {
        return ids.size();
    }

    void add(Alert alert) {
        Invariant.IDS_ARE_UNIQUE.check(ids.add(alert.id()) && alert.sequence() == ids.size(), alert::toString);
        String query = alert.query();
        boolean pairs = switch (alert.state()) {
            case FIRING ->
                firing.put(query, alert.id()) == null && alert.incident().equals(alert.id());
            case RESOLVED -> alert.incident().equals(firing.remove(query));
            case STALE -> alert.incident().equals(stale.computeIfAbsent(query, first -> alert.id()));
            case RECOVERED -> alert.incident().equals(stale.remove(query));
        };
        Invariant.INCIDENTS_PAIR_UP.check(pairs, alert::toString);
    }

    void checkStore(List<QueryBrief> running, FoldedStore store) {
        int open = 0;
        for (QueryBrief query : running) {
            QueryState state = store.state(query.name());
            Invariant.STORE_AGREES.check(
                    state != null && agrees(query, state) && query.definition().equals(store.query(query.name())),
                    () -> query + " is stored as " + state + ", with " + firing + " firing and " + stale + " stale");
            open += (state.incident() == null ? 0 : 1) + (state.staleIncident() == null ? 0 : 1);
        }
        Invariant.INCIDENTS_PAIR_UP.check(
                open == firing.size() + stale.size(), () -> "a deleted query left one of " + firing + stale + " open");
    }

    private boolean agrees(QueryBrief query, QueryState state) {
        return state.phase() == query.state()
                && (state.phase() == Phase.FIRING) == (state.incident() != null)
                && query.stale() == (state.staleIncident() != null)
                && Objects.equals(state.incident(), firing.get(query.name()))
                && Objects.equals(state.staleIncident(), stale.get(query.name()));
    }
}
