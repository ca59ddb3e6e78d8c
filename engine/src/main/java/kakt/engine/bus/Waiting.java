package kakt.engine.bus;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kakt.engine.bus.Cargo.Result;
import kakt.engine.bus.Cargo.SubQuery;

/**
 * Cargo at a hub.
 *
 * @param tags for a result, those of the queries that are known to wait for it
 * @param sinceMillis when it came to the hub
 */
record Waiting(Cargo cargo, Set<Integer> tags, long sinceMillis) {
    Waiting(Cargo cargo, long sinceMillis) {
        this(cargo, Set.of(), sinceMillis);
    }

    Waiting as(Cargo other) {
        return new Waiting(other, tags, sinceMillis);
    }

    /** Cargo with equal keys needs only one seat. */
    Object key() {
        if (cargo instanceof SubQuery query) {
            return List.of(query.item(), query.asker());
        }
        return cargo instanceof Result result ? result.reading().item() : new Object();
    }

    /** Takes in later cargo of the same key. */
    Waiting and(Waiting later) {
        if (!(cargo instanceof Result old && later.cargo instanceof Result latest)) {
            return later;
        }
        Reading reading =
                old.reading().readAtMillis() > latest.reading().readAtMillis() ? old.reading() : latest.reading();
        List<String> to = Stream.concat(old.to().stream(), latest.to().stream())
                .distinct()
                .toList();
        Set<Integer> both = new LinkedHashSet<>(tags);
        later.tags.stream().limit(Math.max(0, SubQuery.MOST_TAGS - tags.size())).forEach(both::add);
        Trail trail = (old.trail().links() > latest.trail().links() ? old.trail() : latest.trail())
                .avoiding(old.trail().avoided())
                .avoiding(latest.trail().avoided());
        return new Waiting(new Result(reading, to, trail), both, sinceMillis);
    }
}
