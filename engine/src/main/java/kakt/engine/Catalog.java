package kakt.engine;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import kakt.engine.Outcome.Difference;
import kakt.engine.Outcome.Difference.Action;
import kakt.engine.Outcome.Difference.Subject;
import kakt.engine.feed.Feed;
import kakt.engine.feed.Feeds;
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

    private final Turn turn;
    private final Watches watches;
    private final Feeds feeds;

    Catalog(Turn turn, Watches watches, Feeds feeds) {
        this.turn = turn;
        this.watches = watches;
        this.feeds = feeds;
    }

    void apply(Event.Apply command) {
        Plan plan = command.plan();
        Set<String> queries = plan.queries().stream().map(Query::name).collect(Collectors.toSet());
        Set<String> sources = plan.sources().stream().map(SourceSpec::name).collect(Collectors.toSet());
        List<Feed> others = feeds.all().stream()
                .filter(feed -> feed.isDeclared() && !sources.contains(feed.name()))
                .toList();
        String conflict = command.prune() ? null : conflict(plan, others);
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
