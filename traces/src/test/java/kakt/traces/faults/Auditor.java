package kakt.traces.faults;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import kakt.engine.Aggregator;
import kakt.engine.Event;
import kakt.engine.FoldedStore;
import kakt.engine.Outcome;
import kakt.engine.Settings;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.memory.Memory;
import kakt.engine.query.Query;
import kakt.engine.status.QueryBrief;
import kakt.engine.status.QueryStatus;
import kakt.traces.faults.Tally.Sight;
import kakt.traces.oracle.Oracle;
import kakt.traces.sim.PromiseCheck;

/**
 * One server's database, which checks each {@link Invariant} as outcomes are committed. The paper's strategies decide
 * on cached values by design, so their alerts need only rest on values that were held at some time.
 */
final class Auditor {
    private static final long LONGEST_MEASURED_DELAY_MILLIS = 2_000;

    private final Stage stage;
    private final Truth truth;
    private final Server server;
    private final boolean decidesOnBounds;
    private final long holdMillis;
    private final FoldedStore store = new FoldedStore();
    private final Ledger ledger = new Ledger();
    private final Map<String, Long> lastCauses = new HashMap<>();
    private final Map<String, Long> staleUntilMillis = new HashMap<>();
    private Aggregator aggregator;
    private Testimony testimony;
    private Silences silences;
    private List<QueryBrief> running = List.of();
    private long latestNumber;
    private long latestMillis;
    private long nowMillis;
    private int settledVersion;

    Auditor(Stage stage, Truth truth, Server server, Settings settings) {
        this.stage = stage;
        this.truth = truth;
        this.server = server;
        decidesOnBounds = !settings.strategy().isFromThePaper();
        holdMillis = Objects.requireNonNullElse(settings.maxDelayMillis(), LONGEST_MEASURED_DELAY_MILLIS);
    }

    Memory memory() {
        return store.memory(ledger.lastSequence());
    }

    void restarted(Aggregator successor, long epoch, Event.Restarted restarted, Outcome outcome) {
        aggregator = successor;
        testimony = new Testimony(truth, server, memory(), epoch, restarted);
        silences = new Silences(server);
        nowMillis = 0;
        staleUntilMillis.clear();
        commit(new Message(0, 0, 0, restarted), outcome);
    }

    void commit(Message message, Outcome outcome) {
        long beforeMillis = nowMillis;
        List<QueryBrief> before = running;
        nowMillis = Math.max(nowMillis, message.atMillis());
        running = aggregator.glance().queries();
        boolean timeRanOn = beforeMillis >= latestMillis;
        noteClock(message);
        testimony.hear(message, nowMillis);
        outcome.changes().forEach(store::apply);
        for (Alert alert : outcome.alerts()) {
            stage.note(server.name, alert);
            ledger.add(alert);
            checkCause(alert, message, timeRanOn);
            if (alert.state() == Alert.State.STALE || alert.state() == Alert.State.RECOVERED) {
                stage.tally.saw(Sight.STALE);
                silences.checkNamed(alert);
                staleUntilMillis.put(alert.query(), nowMillis);
            } else if (alert.reason() == null) {
                checkSupport(alert, before, beforeMillis);
            }
        }
        ledger.checkStore(running, store);
        silences.check(message.event(), nowMillis, running);
        if (decidesOnBounds) {
            concerned(message.event(), outcome).forEach(source -> testimony.checkBounds(source, aggregator.glance()));
        }
    }

    /** The queries that are stale, or in a state that the present values rule out. */
    List<QueryStatus> unsettled() {
        Map<String, BigDecimal> values = new HashMap<>();
        truth.now().forEach((item, value) -> values.put(item, value.exact()));
        return running.stream()
                .filter(query -> query.stale() || (decidesOnBounds && !isRight(query, values)))
                .flatMap(query -> aggregator.glance().query(query.name()).stream())
                .toList();
    }

    /** From now on, no alert may rest on anything older. */
    void checkConverged() {
        Invariant.CONVERGES.check(
                unsettled().isEmpty(), () -> server.name + " has " + unsettled() + " at " + truth.now());
        settledVersion = decidesOnBounds ? truth.version() : 0;
    }

    private static boolean isRight(QueryBrief brief, Map<String, BigDecimal> values) {
        Query query = brief.definition();
        boolean firing = brief.state() == Phase.FIRING;
        return (firing || brief.state() == Phase.OK)
                && Oracle.holds(query, query.conditionWhile(firing), values) == firing;
    }

    /** What was judged before is told by its time, which fails an aggregator that began on a clock set back. */
    private void noteClock(Message message) {
        if (message.number() > latestNumber && nowMillis < latestMillis) {
            lastCauses.clear();
        }
        latestNumber = Math.max(latestNumber, message.number());
        latestMillis = Math.max(latestMillis, nowMillis);
    }

    private void checkCause(Alert alert, Message message, boolean timeRanOn) {
        Invariant.NO_ALERT_IS_REPEATED.check(
                message.number() >= lastCauses.getOrDefault(alert.query(), 0L), alert::toString);
        if (timeRanOn) {
            lastCauses.put(alert.query(), message.number());
        }
    }

    /** An edit announces what was held back under the old definition, so either may be the one that counts. */
    private void checkSupport(Alert alert, List<QueryBrief> before, long beforeMillis) {
        boolean fires = alert.state() == Alert.State.FIRING;
        stage.tally.saw(fires ? Sight.FIRING : Sight.RESOLVED);
        List<QueryBrief> definitions = Stream.concat(before.stream(), running.stream())
                .filter(brief -> brief.name().equals(alert.query()))
                .toList();
        Invariant.NO_ALERT_IS_INVENTED.check(
                definitions.stream().anyMatch(brief -> isSupported(brief, fires, beforeMillis)),
                () -> alert + " of " + definitions + " at version " + truth.version() + ", " + truth.now());
    }

    /** A silent item counts at its last value for firing, and never for resolving. */
    private boolean isSupported(QueryBrief brief, boolean fires, long beforeMillis) {
        Query query = brief.definition();
        boolean spansHubs = !query.items().keySet().stream().allMatch(server::holds);
        long sinceMillis = beforeMillis - (spansHubs ? 4 * holdMillis + Cast.LONGEST_BUS_WAIT_MILLIS : holdMillis);
        boolean silent = fires && (brief.stale() || staleUntilMillis.getOrDefault(query.name(), 0L) >= sinceMillis);
        return truth.now().keySet().containsAll(query.items().keySet())
                && PromiseCheck.isSupported(query, fires, item -> {
                    Hearsay hearsay = decidesOnBounds ? testimony.of(item) : null;
                    int version = hearsay == null ? 0 : hearsay.since(sinceMillis, silent);
                    return truth.heldSince(Math.max(settledVersion, version), item);
                });
    }

    /** The sources whose bounds the event may have changed. */
    private static Set<String> concerned(Event event, Outcome outcome) {
        Set<String> sources = new LinkedHashSet<>();
        if (event instanceof Event.FrameArrived arrived) {
            sources.add(arrived.source());
        } else if (event instanceof Event.Published published) {
            sources.add(published.source());
        } else if (event instanceof Event.LastValues read) {
            sources.add(read.source());
        }
        outcome.orders().forEach(order -> sources.add(order.source()));
        outcome.selectors().forEach(selector -> sources.add(selector.source()));
        return sources;
    }
}
