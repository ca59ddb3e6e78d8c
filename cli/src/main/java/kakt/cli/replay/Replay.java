package kakt.cli.replay;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import kakt.cli.server.Api;
import kakt.cli.server.Target;
import kakt.client.Connections;
import kakt.client.Link;
import kakt.engine.alert.Alert;
import kakt.engine.status.SourceStatus;
import kakt.traces.file.Trace;
import kakt.traces.replay.Pace;
import kakt.traces.replay.Player;

/** Publishes a trace to a running server, as the operator speaking for each source. */
public final class Replay {
    private final Target target;
    private final String brokerUrl;
    private final Api api;
    private final Trace trace;
    private final Manner manner;

    /** How to publish: when, whether the server judges only at barriers, and whether without the client library. */
    public record Manner(Pace pace, boolean lockstep, boolean plain) {}

    /**
     * What came of a replay.
     *
     * @param changes the trace's rows
     * @param messages between the aggregator and the sources, from the first row to the last, set-up included. The
     *     replay's barriers are not among them, nor is the frame with which each source leaves afterwards.
     */
    public record Result(long changes, long messages, long heartbeats, List<Alert> alerts) {}

    public Replay(Target target, Trace trace, Manner manner) throws IOException {
        if (target.hasToken()) {
            throw new IllegalArgumentException("a replay logs in to the broker, which takes a password and no token");
        }
        if (target.brokerUrl() == null) {
            throw new IllegalArgumentException("with --url, name that server's broker too: --broker tcp://HOST:61616");
        }
        this.target = target;
        this.brokerUrl = target.brokerUrl();
        this.api = new Api(target);
        this.trace = OwnRows.of(trace, api.network());
        this.manner = manner;
    }

    /** Runs once. Tells {@code remarks} of what would explain a lack of alerts. */
    public Result run(Consumer<String> remarks) throws IOException {
        if (trace instanceof OwnRows own) {
            remarks.accept("kakt: left out " + own.leftOut() + " of the items, which hubs in other servers hold");
        }
        List<SourceStatus> before = api.sources();
        Map<String, String> owners = owners(before);
        List<String> sources =
                trace.items().stream().map(owners::get).distinct().toList();
        api.ensureSources(sources);
        long lastSequence = api.lastSequence();
        List<Api.DeadLetter> refusedBefore = api.deadLetters();
        try (Connection connection = Connections.open(brokerUrl, target.user(), target.password())) {
            Barriers barriers = new Barriers(connection, sources, trace.items(), manner.lockstep());
            Publisher publisher = publisher(barriers, sources);
            Dealer dealer = new Dealer(owners, publisher);
            long changes = Player.play(trace, manner.pace(), dealer);
            publisher.settle(dealer.lastMs());
            List<SourceStatus> after = api.sources();
            publisher.leave(dealer.lastMs());
            barriers.end();
            requireNoneRefused(refusedBefore, sources);
            remarkOnQueries(remarks);
            List<Alert> alerts = new ArrayList<>();
            api.alerts(lastSequence, alerts::add);
            return new Result(
                    changes,
                    total(after, sources, SourceStatus::messages) - total(before, sources, SourceStatus::messages),
                    total(after, sources, SourceStatus::heartbeats) - total(before, sources, SourceStatus::heartbeats),
                    alerts);
        } catch (JMSException e) {
            throw Connections.explain(brokerUrl, e);
        }
    }

    /** An item goes through the source that has it, or else through one of its own name. */
    private Map<String, String> owners(List<SourceStatus> sources) {
        Map<String, String> owners = new HashMap<>();
        trace.items().forEach(item -> owners.put(item, item));
        sources.forEach(source -> source.items().forEach(item -> owners.replace(item.name(), source.name())));
        return owners;
    }

    private Publisher publisher(Barriers barriers, List<String> sources) throws IOException, JMSException {
        if (manner.plain()) {
            boolean anyWaits = api.queries()
                    .valueStream()
                    .anyMatch(
                            query -> query.path("definition").path("forMillis").asLong() > 0);
            return new PlainPublisher(barriers, sources, manner.lockstep(), anyWaits);
        }
        return manner.lockstep()
                ? new LockstepPublisher(barriers, sources)
                : new PacedPublisher(barriers, Link.open(brokerUrl, target.user(), target.password()), sources);
    }

    private void requireNoneRefused(List<Api.DeadLetter> before, List<String> sources) throws IOException {
        Set<Api.DeadLetter> old = new HashSet<>(before);
        for (Api.DeadLetter letter : api.deadLetters()) {
            if (!old.contains(letter) && sources.contains(letter.source())) {
                throw new IOException("the server refused part of the trace: " + letter.reason());
            }
        }
    }

    private void remarkOnQueries(Consumer<String> remarks) throws IOException {
        Set<String> items = Set.copyOf(trace.items());
        List<JsonNode> touched = api.queries()
                .valueStream()
                .filter(query -> query.path("definition").path("items").properties().stream()
                        .anyMatch(item -> items.contains(item.getKey())))
                .toList();
        if (touched.isEmpty()) {
            remarks.accept("kakt: no query has any of the trace's items; create one with 'kakt apply FILE'");
        }
        touched.stream()
                .filter(query -> !query.path("missingItems").isEmpty())
                .forEach(query -> remarks.accept("kakt: the query "
                        + query.path("name").asText() + " was not judged, for want of " + query.path("missingItems")));
    }

    private static long total(List<SourceStatus> all, List<String> names, ToLongFunction<SourceStatus> count) {
        Set<String> wanted = Set.copyOf(names);
        return all.stream()
                .filter(source -> wanted.contains(source.name()))
                .mapToLong(count)
                .sum();
    }
}
