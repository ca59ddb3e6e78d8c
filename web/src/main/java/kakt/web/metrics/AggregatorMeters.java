package kakt.web.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kakt.engine.alert.Phase;
import kakt.engine.status.QueryBrief;
import kakt.engine.status.SourceStatus;
import kakt.server.admin.Glances;
import kakt.server.metrics.Meters;

/**
 * The metrics that only the aggregator knows. A backlog is when they matter most, so a scrape waits only briefly for its
 * turn, and then reports the last counts with the lag. At most one look is on the queue.
 */
@ApplicationScoped
class AggregatorMeters {
    private static final long PATIENCE_MILLIS = 1000;

    @Inject
    private Glances glances;

    @Inject
    private Meters meters;

    private List<TrafficCounter> traffic;
    private CompletableFuture<?> look = CompletableFuture.completedFuture(true);
    private long askedAtMillis;
    private volatile Headcount latest = Headcount.NONE;
    private volatile long lagMillis;

    @PostConstruct
    void register() {
        for (Phase phase : Phase.values()) {
            gauge(
                    "kakt.queries",
                    "Queries in each state",
                    Tags.of("state", Meters.label(phase)),
                    () -> queries(query -> query.state() == phase));
        }
        for (SourceStatus.Mode mode : SourceStatus.Mode.values()) {
            gauge(
                    "kakt.sources",
                    "Sources by how they last spoke",
                    Tags.of("mode", Meters.label(mode)),
                    () -> sources(source -> source.mode() == mode));
        }
        gauge(
                "kakt.stale.queries",
                "Queries that lack a source or an item",
                Tags.empty(),
                () -> queries(QueryBrief::stale));
        gauge(
                "kakt.stale.sources",
                "Sources that are silent past their deadline",
                Tags.empty(),
                () -> sources(SourceStatus::stale));
        gauge(
                "kakt.lag.seconds",
                "How long a message waits for the aggregator",
                Tags.empty(),
                () -> lagMillis / 1000.0);
        MeterRegistry registry = meters.registry();
        traffic = List.of(
                new TrafficCounter(
                        registry, "kakt.changes", "Updates that sources are known to have had", SourceStatus::changes),
                new TrafficCounter(
                        registry,
                        "kakt.messages",
                        "Messages from and to sources, but heartbeats",
                        SourceStatus::messages),
                new TrafficCounter(registry, "kakt.heartbeats", "Heartbeats from sources", SourceStatus::heartbeats));
    }

    synchronized void refresh() {
        if (look.isDone()) {
            askedAtMillis = System.currentTimeMillis();
            look = glances.take(Headcount::new).thenAccept(this::record);
        }
        boolean answered = look.thenApply(done -> true)
                .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        if (!answered) {
            lagMillis = Math.max(lagMillis, System.currentTimeMillis() - askedAtMillis);
        }
    }

    private void record(Glances.Seen<Headcount> seen) {
        lagMillis = Math.max(0, System.currentTimeMillis() - seen.asOfMillis());
        latest = seen.value();
        traffic.forEach(counter -> counter.follow(seen.value().sources()));
    }

    private long queries(Predicate<QueryBrief> test) {
        return latest.queries().stream().filter(test).count();
    }

    private long sources(Predicate<SourceStatus> test) {
        return latest.sources().stream().filter(test).count();
    }

    private void gauge(String name, String description, Tags tags, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).tags(tags).register(meters.registry());
    }
}
