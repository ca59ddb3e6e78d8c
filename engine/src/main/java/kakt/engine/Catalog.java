package kakt.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.engine.Outcome.Difference;
import kakt.engine.Outcome.Difference.Action;
import kakt.engine.Outcome.Difference.Subject;
import kakt.engine.bounds.Signals;
import kakt.engine.bus.Network;
import kakt.engine.feed.Feed;
import kakt.engine.feed.Feeds;
import kakt.engine.hub.Hubs;
import kakt.engine.hub.Placement;
import kakt.engine.query.Names;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;
import kakt.engine.turn.Turn;
import kakt.engine.watch.Watches;
import org.jspecify.annotations.Nullable;

/** Carries out the commands that create, change and remove queries and sources: each wholly, or not at all. */
final class Catalog {
    private record Field<T>(String name, Function<T, @Nullable Object> value) {}

    private static final List<Field<Query>> QUERY_FIELDS = List.of(
            new Field<>("items", Query::items),
            new Field<>("offset", Query::offset),
            new Field<>("when", Query::whenText),
            new Field<>("clear", Query::clear),
            new Field<>("for", Query::forMillis),
            new Field<>("labels", Query::labels));

    private static final List<Field<SourceSpec>> SOURCE_FIELDS = List.of(
            new Field<>("items", source -> Map.entry(Set.copyOf(source.items()), source.ranges())),
            new Field<>("stale-after", SourceSpec::staleAfterMillis),
            new Field<>("heartbeat", SourceSpec::heartbeatMillis),
            new Field<>("hours", SourceSpec::hours),
            new Field<>("push-budget", SourceSpec::pushBudget),
            new Field<>("poll", SourceSpec::poll));

    private static final List<Field<Network>> NETWORK_FIELDS = List.of(
            new Field<>("sites", Network::hubs),
            new Field<>("routes", Network::routes),
            new Field<>("timeout", Network::timeoutMillis),
            new Field<>("stale-after", Network::staleAfterMillis),
            new Field<>("secret", Network::secret));

    private final Turn turn;
    private final Watches watches;
    private final Feeds feeds;
    private final Hubs hubs;
    private final Capacity capacity;

    Catalog(Turn turn, Signals signals, Watches watches, Feeds feeds, Hubs hubs) {
        capacity = new Capacity(turn.room(), signals, watches, feeds);
        this.hubs = hubs;
        this.turn = turn;
        this.watches = watches;
        this.feeds = feeds;
    }

    void apply(Event.Apply command) {
        Network network =
                Objects.requireNonNullElse(command.plan().network(), command.prune() ? Network.NONE : hubs.network());
        Placement placement = new Placement(network);
        Plan plan = placement.here(command.plan());
        Set<String> queries = plan.queries().stream().map(Query::name).collect(Collectors.toSet());
        Set<String> sources = plan.sources().stream().map(SourceSpec::name).collect(Collectors.toSet());
        List<Feed> others = feeds.all().stream()
                .filter(feed -> feed.isDeclared() && !sources.contains(feed.name()))
                .toList();
        String conflict = command.prune() ? null : conflict(plan, others);
        conflict = conflict != null ? conflict : placement.fault(command.prune() ? plan : withAllElse(plan, others));
        conflict = conflict != null ? conflict : capacity.refusal(plan, sources, command.prune());
        if (conflict != null) {
            turn.outcome().reject(conflict);
            return;
        }
        if (command.prune()) {
            watches.names().stream()
                    .filter(name -> !queries.contains(name))
                    .forEach(name -> deleteQuery(name, command.dryRun()));
            others.forEach(feed -> deleteSource(feed.name(), command.dryRun()));
        }
        plan.sources().forEach(source -> apply(source, command.dryRun()));
        plan.queries().forEach(query -> apply(query, command.dryRun()));
        apply(network, command.plan().network() != null, command.dryRun());
        hubs.queriesChanged();
        feeds.queriesChanged();
    }

    void deleteQuery(String name, boolean dryRun) {
        if (watches.query(name) != null) {
            note(Action.REMOVED, Subject.QUERY, name, List.of());
            if (!dryRun) {
                watches.remove(name);
            }
        }
    }

    void deleteSource(String name, boolean dryRun) {
        Feed feed = feeds.find(name);
        if (feed != null) {
            note(Action.REMOVED, Subject.SOURCE, name, List.of());
            if (!dryRun) {
                feeds.remove(feed);
            }
        }
    }

    void addSources(List<String> names) {
        try {
            names.forEach(name -> Names.check("source", name));
        } catch (IllegalArgumentException e) {
            turn.outcome().reject(String.valueOf(e.getMessage()));
            return;
        }
        String excess = capacity.refusal(Set.copyOf(names));
        if (excess != null) {
            turn.outcome().reject(excess);
            return;
        }
        for (String name : names) {
            note(feeds.find(name) == null ? Action.CREATED : Action.UNCHANGED, Subject.SOURCE, name, List.of());
            feeds.ensure(name);
        }
    }

    private void apply(Query query, boolean dryRun) {
        if (differs(Subject.QUERY, query.name(), watches.query(query.name()), query, QUERY_FIELDS) && !dryRun) {
            watches.put(query);
        }
    }

    private void apply(SourceSpec source, boolean dryRun) {
        Feed feed = feeds.find(source.name());
        boolean differs =
                differs(Subject.SOURCE, source.name(), feed == null ? null : feed.spec(), source, SOURCE_FIELDS);
        if ((differs || feed == null || !feed.isDeclared()) && !dryRun) {
            feeds.declare(source);
        }
    }

    private void apply(Network network, boolean named, boolean dryRun) {
        boolean had = !hubs.network().hubs().isEmpty();
        boolean has = !network.hubs().isEmpty();
        if (had && !has) {
            note(Action.REMOVED, Subject.HUBS, "network", List.of());
        }
        boolean differs = has
                ? named && differs(Subject.HUBS, "network", had ? hubs.network() : null, network, NETWORK_FIELDS)
                : had;
        if (differs && !dryRun) {
            hubs.declare(network);
        }
    }

    /** The plan, with the queries and sources that it leaves as they are. */
    private Plan withAllElse(Plan plan, List<Feed> others) {
        Map<String, Query> queries = new LinkedHashMap<>();
        watches.names().forEach(name -> queries.put(name, watches.query(name)));
        plan.queries().forEach(query -> queries.put(query.name(), query));
        return new Plan(
                List.copyOf(queries.values()),
                Stream.concat(plan.sources().stream(), others.stream().map(Feed::spec))
                        .toList());
    }

    private <T> boolean differs(Subject subject, String name, @Nullable T before, T after, List<Field<T>> fields) {
        if (before == null) {
            note(Action.CREATED, subject, name, List.of());
            return true;
        }
        List<String> changed = fields.stream()
                .filter(field -> !Objects.equals(
                        field.value().apply(before), field.value().apply(after)))
                .map(Field::name)
                .toList();
        note(changed.isEmpty() ? Action.UNCHANGED : Action.UPDATED, subject, name, changed);
        return !changed.isEmpty();
    }

    private void note(Action action, Subject subject, String name, List<String> fields) {
        turn.outcome().differences().add(new Difference(action, subject, name, fields));
    }

    private static @Nullable String conflict(Plan plan, List<Feed> others) {
        Set<String> wanted = plan.sources().stream()
                .flatMap(source -> source.items().stream())
                .collect(Collectors.toSet());
        for (Feed other : others) {
            for (String item : other.spec().items()) {
                if (wanted.contains(item)) {
                    return "item " + item + " is already declared under source " + other.name()
                            + "; change or delete that source first";
                }
            }
        }
        return null;
    }
}
