package kakt.engine;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import kakt.engine.bounds.Signals;
import kakt.engine.feed.Feeds;
import kakt.engine.query.Limits;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.turn.Room;
import kakt.engine.watch.Watches;
import org.jspecify.annotations.Nullable;

/** Says why a command would add more than the aggregator takes on, or null if it would not. */
record Capacity(Room room, Signals signals, Watches watches, Feeds feeds) {
    @Nullable
    String refusal(Plan plan, Set<String> sources, boolean prune) {
        long added = plan.queries().stream()
                .filter(query -> watches.query(query.name()) == null)
                .count();
        if (added > 0 && (prune ? plan.queries().size() : watches.size() + added) > Limits.MOST_QUERIES) {
            return "a server may have at most " + Limits.MOST_QUERIES + " queries";
        }
        return fits(plan, prune) ? refusal(sources) : Room.FULL;
    }

    @Nullable
    String refusal(Set<String> sources) {
        long added = sources.stream().filter(name -> feeds.find(name) == null).count();
        return added > 0 && feeds.all().size() + added > Limits.MOST_SOURCES
                ? "a server may have at most " + Limits.MOST_SOURCES + " sources"
                : null;
    }

    private boolean fits(Plan plan, boolean prune) {
        Set<String> items = new HashSet<>();
        plan.queries().forEach(query -> items.addAll(query.items().keySet()));
        plan.sources().forEach(source -> items.addAll(source.items()));
        items.removeIf(item -> signals.find(item) != null);
        long freed = (prune ? watches.names().stream() : plan.queries().stream().map(Query::name))
                .map(watches::query)
                .filter(Objects::nonNull)
                .mapToLong(Room::of)
                .sum();
        long more = plan.queries().stream().mapToLong(Room::of).sum() - freed;
        return (more <= 0 && items.isEmpty()) || room.fits(more, (long) signals.size() + items.size());
    }
}
