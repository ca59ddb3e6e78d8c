package kakt.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.bus.Network;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;
import kakt.engine.memory.QueryState;
import kakt.engine.memory.SourceState;
import kakt.engine.memory.Unjudged;
import kakt.engine.query.Query;

/** The database of a server that runs in memory. */
public final class FoldedStore {
    final List<Unjudged> unjudged = new ArrayList<>();
    int writes;

    private final Map<String, Query> queries = new LinkedHashMap<>();
    private final Map<String, QueryState> states = new LinkedHashMap<>();
    private final Map<String, SourceState> sources = new LinkedHashMap<>();
    private final Map<String, String> claims = new LinkedHashMap<>();
    private Network network = Network.NONE;
    private long aliveAtMillis;

    public void apply(Change change) {
        writes++;
        if (change instanceof Change.SaveQuery save) {
            queries.put(save.query().name(), save.query());
        } else if (change instanceof Change.SaveState save) {
            states.put(save.state().query(), save.state());
        } else if (change instanceof Change.DropQuery drop) {
            queries.remove(drop.query());
            states.remove(drop.query());
        } else if (change instanceof Change.SaveSource save) {
            sources.put(save.source().spec().name(), save.source());
        } else if (change instanceof Change.DropSource drop) {
            sources.remove(drop.source());
        } else if (change instanceof Change.SaveClaim save) {
            claims.put(save.item(), save.source());
        } else if (change instanceof Change.DropClaim drop) {
            claims.remove(drop.item());
        } else if (change instanceof Change.SaveUnjudged save) {
            unjudged.add(save.stretch());
        } else if (change instanceof Change.SaveNetwork save) {
            network = save.network();
        } else if (change instanceof Change.SaveAlive save) {
            aliveAtMillis = save.atMillis();
        }
    }

    public Query query(String name) {
        return queries.get(name);
    }

    public QueryState state(String query) {
        return states.get(query);
    }

    public Memory memory(long lastAlertSequence) {
        return new Memory(
                List.copyOf(queries.values()),
                List.copyOf(states.values()),
                List.copyOf(sources.values()),
                Map.copyOf(claims),
                lastAlertSequence,
                aliveAtMillis,
                network);
    }
}
