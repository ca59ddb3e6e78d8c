package kakt.engine.memory;

import kakt.engine.bus.Network;
import kakt.engine.query.Query;

/** One thing to store. A save inserts or replaces, by name. */
public sealed interface Change {
    record SaveQuery(Query query) implements Change {}

    record SaveState(QueryState state) implements Change {}

    /** Removes the query and its state, but not its alerts. */
    record DropQuery(String query) implements Change {}

    record SaveSource(SourceState source) implements Change {}

    record DropSource(String source) implements Change {}

    record SaveClaim(String item, String source) implements Change {}

    record DropClaim(String item) implements Change {}

    /** There is only one. */
    record SaveNetwork(Network network) implements Change {}

    record SaveUnjudged(Unjudged stretch) implements Change {}

    /** Comes once a minute, so that a successor can tell when judging stopped. */
    record SaveAlive(long atMillis) implements Change {}
}
