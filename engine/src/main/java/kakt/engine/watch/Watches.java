package kakt.engine.watch;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Signals;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;
import kakt.engine.memory.QueryState;
import kakt.engine.protocol.Protocol;
import kakt.engine.query.Query;
import kakt.engine.status.QueryBrief;
import kakt.engine.status.QueryStatus;
import kakt.engine.turn.Room;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** The running queries, and the agenda of those that an event has touched. */
public final class Watches {
    /** Queries on shared items touch each other. Far past what that needs, an error is better than a hung server. */
    private static final int MOST_JUDGINGS_PER_QUERY = 10_000;

    private final Turn turn;
    private final Signals signals;
    private final Protocol protocol;
    private final Map<String, Watch> byName = new LinkedHashMap<>();
    private final NavigableSet<String> sortedNames = new TreeSet<>();
    private final Queue<Watch> agenda = new ArrayDeque<>();
    private final List<Watch> awaitingBarrier = new ArrayList<>();
    private final Set<Watch> ripening = new LinkedHashSet<>();
    private final String alertIdPrefix;
    private long lastAlertSequence;

    public Watches(Turn turn, Signals signals, Protocol protocol, Memory memory) {
        this.turn = turn;
        this.signals = signals;
        this.protocol = protocol;
        alertIdPrefix = Alert.idPrefix(turn.epoch());
        lastAlertSequence = memory.lastAlertSequence();
        Map<String, QueryState> states = new LinkedHashMap<>();
        memory.states().forEach(state -> states.put(state.query(), state));
        for (Query query : memory.queries()) {
            QueryState state = states.getOrDefault(query.name(), waiting(query, memory.aliveAtMillis()));
            Watch watch = start(query, state);
            if (state.phase() != Phase.WAITING) {
                watch.unjudgedSince(Math.max(memory.aliveAtMillis(), state.decidedAtMillis()));
            }
        }
    }

    public int size() {
        return byName.size();
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    public @Nullable Query query(String name) {
        Watch watch = byName.get(name);
        return watch == null ? null : watch.query();
    }

    public @Nullable QueryStatus status(String name) {
        Watch watch = byName.get(name);
        return watch == null ? null : watch.status();
    }

    /** In the order of their names. */
    public Stream<QueryStatus> statusesAfter(String name) {
        return sortedNames.tailSet(name, false).stream().map(this::status);
    }

    public List<QueryBrief> briefs() {
        return byName.values().stream().map(Watch::brief).toList();
    }

    public long lastAlertSequence() {
        return lastAlertSequence;
    }

    /** Starts a query, or replaces the one of its name. */
    public void put(Query query) {
        turn.store(new Change.SaveQuery(query));
        Watch watch = byName.get(query.name());
        if (watch == null) {
            watch = start(query, waiting(query, turn.nowMillis()));
            watch.store();
            if (watch.items().keySet().stream().allMatch(Signal::hasValue)) {
                watch.lifecycle().upset();
            }
        } else {
            Set<Signal> before = watch.items().keySet();
            turn.room().take(Room.of(query) - Room.of(watch.query()));
            watch.redefine(query, items(query));
            before.forEach(signals::dropIfUnused);
        }
    }

    public void remove(String name) {
        Watch watch = byName.remove(name);
        if (watch != null) {
            sortedNames.remove(name);
            watch.stop("the query was deleted");
            turn.room().take(-Room.of(watch.query()));
            watch.items().keySet().forEach(signals::dropIfUnused);
            ripening.remove(watch);
            turn.store(new Change.DropQuery(name));
        }
    }

    public void recastAll() {
        byName.values().forEach(Watch::recast);
    }

    public void replayStarted() {
        byName.values().stream().filter(Watches::isReplayed).forEach(Watch::replayStarted);
    }

    /** Announces what replayed queries hold back, since no more of the trace is under way. */
    public void replayEnded() {
        byName.values().stream()
                .filter(Watches::isReplayed)
                .forEach(watch -> watch.lifecycle().flush());
    }

    /** Judges every query that has been touched; those in lockstep only at a barrier. */
    public void judge(boolean atBarrier) {
        if (atBarrier) {
            agenda.addAll(awaitingBarrier);
            awaitingBarrier.clear();
            for (Watch watch : ripening) {
                if (watch.ripeAtTraceMillis() <= turn.traceMillis()) {
                    watch.touched();
                }
            }
        }
        long allowance = MOST_JUDGINGS_PER_QUERY * (agenda.size() + byName.size() + 1L);
        do {
            for (Watch watch = agenda.poll(); watch != null; watch = agenda.poll()) {
                if (--allowance < 0) {
                    throw new IllegalStateException("query " + watch.query().name() + " does not come to rest");
                }
                judge(watch, atBarrier);
            }
            protocol.steered(atBarrier);
        } while (!agenda.isEmpty());
    }

    /** The trace's time at which the next {@code for} falls due. */
    public long nextRipeTraceMillis() {
        long next = Turn.NEVER;
        for (Watch watch : ripening) {
            long ripeMillis = watch.ripeAtTraceMillis();
            next = ripeMillis > turn.traceMillis() ? Math.min(next, ripeMillis) : next;
        }
        return next;
    }

    Protocol protocol() {
        return protocol;
    }

    String alertIdPrefix() {
        return alertIdPrefix;
    }

    long nextAlertSequence() {
        return ++lastAlertSequence;
    }

    void queue(Watch watch) {
        agenda.add(watch);
    }

    private void judge(Watch watch, boolean atBarrier) {
        watch.review();
        if (watch.lifecycle().sources().isLockstep() && !atBarrier) {
            awaitingBarrier.add(watch);
            return;
        }
        watch.judge();
        if (watch.ripeAtTraceMillis() != Turn.NEVER) {
            ripening.add(watch);
        } else if (!ripening.isEmpty()) {
            ripening.remove(watch);
        }
    }

    private Watch start(Query query, QueryState state) {
        Watch watch = new Watch(turn, this, query, items(query), state);
        byName.put(query.name(), watch);
        sortedNames.add(query.name());
        turn.room().take(Room.of(query));
        agenda.add(watch);
        return watch;
    }

    private Map<Signal, BigDecimal> items(Query query) {
        Map<Signal, BigDecimal> items = new LinkedHashMap<>();
        query.items().forEach((item, weight) -> items.put(signals.named(item), weight));
        return items;
    }

    private static boolean isReplayed(Watch watch) {
        return Sources.of(watch.items().keySet()).pace() != Origin.Pace.LIVE;
    }

    private static QueryState waiting(Query query, long millis) {
        return new QueryState(query.name(), Phase.WAITING, millis, millis, millis, 0, null, null, List.of(), List.of());
    }
}
