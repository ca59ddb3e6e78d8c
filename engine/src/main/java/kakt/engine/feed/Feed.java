package kakt.engine.feed;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.Outcome;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.memory.Change;
import kakt.engine.memory.SourceState;
import kakt.engine.query.SourceSpec;
import kakt.engine.status.SourceBrief;
import kakt.engine.status.SourceStatus;
import kakt.engine.status.SourceStatus.Mode;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Order;
import org.jspecify.annotations.Nullable;

/** One source as the aggregator sees it: its items, and the three ways in which it can be heard. */
public final class Feed implements Origin {
    boolean awaitsFlush;

    private final Turn turn;
    private final Feeds feeds;
    private final Map<String, Signal> items = new LinkedHashMap<>();
    private final Traffic traffic = new Traffic();
    private final Checkpoint checkpoint;
    private final Liveness liveness;
    private final ClientLink client;
    private final PlainLink plain;
    private final PollLink polls;
    private SourceSpec spec;
    private @Nullable Relay relay;
    private boolean declared;
    private boolean usesClient;
    private Pace pace = Pace.LIVE;

    Feed(Turn turn, Feeds feeds, SourceState state) {
        this.turn = turn;
        this.feeds = feeds;
        spec = state.spec();
        declared = state.declared();
        usesClient = state.usesClient();
        checkpoint = new Checkpoint(state.items());
        liveness = new Liveness(turn, this);
        client = new ClientLink(turn, this);
        plain = new PlainLink(turn, this, state.filtered());
        polls = new PollLink(turn, this);
    }

    @Override
    public String name() {
        return spec.name();
    }

    @Override
    public boolean isStale() {
        return liveness.isStale();
    }

    @Override
    public Pace pace() {
        return pace;
    }

    @Override
    public boolean isRelay() {
        return relay != null;
    }

    @Override
    public long delayMillis() {
        Long set = turn.settings().maxDelayMillis();
        return (set != null ? set : client.delayMillis()) + (relay == null ? 0 : relay.extraMillis());
    }

    @Override
    public long deadlineMillis(long silentSinceMillis) {
        return afterOpenTime(silentSinceMillis, spec.staleAfterMillis());
    }

    long afterOpenTime(long fromMillis, long lengthMillis) {
        return spec.hours() == null ? fromMillis + lengthMillis : spec.hours().afterOpenTime(fromMillis, lengthMillis);
    }

    public SourceSpec spec() {
        return spec;
    }

    public boolean isDeclared() {
        return declared;
    }

    public ClientLink client() {
        return client;
    }

    public PlainLink plain() {
        return plain;
    }

    public PollLink polls() {
        return polls;
    }

    /** The values so far of the trace's items say nothing of it; its other items keep theirs. */
    public void startReplay(Pace replayPace, Set<String> replayed) {
        pace = replayPace;
        List<Signal> forgotten =
                items().stream().filter(item -> replayed.contains(item.name())).toList();
        client.forget(forgotten);
        plain.forget(forgotten);
        forgotten.forEach(checkpoint::drop);
        forgotten.forEach(Signal::forget);
        items.values().forEach(Signal::recast);
        polls.reset();
        liveness.heard(turn.nowMillis());
        store();
    }

    public void endReplay() {
        pace = Pace.LIVE;
        liveness.heard(turn.nowMillis());
        items.values().forEach(Signal::recast);
    }

    void relayBy(Relay hub) {
        relay = hub;
    }

    void send(Order order) {
        if (relay == null) {
            turn.outcome().orders().add(new Outcome.Dispatch(name(), order));
        } else {
            relay.send(order);
        }
    }

    Feeds feeds() {
        return feeds;
    }

    Traffic traffic() {
        return traffic;
    }

    Liveness liveness() {
        return liveness;
    }

    Checkpoint checkpoint() {
        return checkpoint;
    }

    Collection<Signal> items() {
        return items.values();
    }

    @Nullable
    Signal item(String name) {
        return items.get(name);
    }

    boolean usesClient() {
        return usesClient;
    }

    void redeclare(SourceSpec latest) {
        spec = latest;
        declared = true;
        items.values().forEach(item -> item.belongTo(this, spec.ranges().get(item.name())));
        client.tellBeat();
        polls.reset();
        liveness.rearm();
    }

    void adopt(Signal signal) {
        items.put(signal.name(), signal);
        signal.belongTo(this, spec.ranges().get(signal.name()));
        client.adopted(signal);
        polls.adopted(signal);
    }

    void disown(Signal signal) {
        items.remove(signal.name());
        client.disowned(signal);
        plain.disowned(signal);
        polls.disowned(signal);
        checkpoint.drop(signal);
        liveness.returned(signal);
        signal.forget();
        signal.belongTo(null, null);
    }

    /** Every message that shows the source's own voice passes here first. */
    void spoke(Mode mode, long atMillis) {
        traffic.mode = mode;
        liveness.heard(atMillis);
        if (mode != Mode.POLLED) {
            polls.pushHeard(atMillis);
            if (usesClient != (mode == Mode.CLIENT)) {
                usesClient = !usesClient;
                store();
            }
        }
    }

    void hearPush(Signal signal, Decimal value, long timeMillis, Tap tap, Signal.Timing timing) {
        hear(signal, value, timeMillis, polls.route(signal, tap), timing);
    }

    void hear(Signal signal, Decimal value, long timeMillis, Tap tap, Signal.Timing timing) {
        if (checkpoint.outdate(signal)) {
            feeds.toFlush(this);
        }
        liveness.returned(signal);
        signal.heardAt(turn.nowMillis());
        signal.hear(value, timeMillis, tap, timing);
        feeds.protocol().heard(signal);
    }

    /** After a restart, the values that a client left as final count as they did before. */
    void resume() {
        for (Signal item : items.values()) {
            SourceState.Item stored = checkpoint.of(item);
            if (stored != null && stored.closed()) {
                item.hear(stored.value(), stored.timeMillis(), polls.route(item, Tap.EXACT), Signal.Timing.PAST);
            }
        }
    }

    void refuse(String reason) {
        turn.outcome().refusals().add(new Outcome.Refusal(name(), reason));
    }

    void store() {
        if (isRelay()) {
            return;
        }
        turn.store(new Change.SaveSource(
                new SourceState(spec, declared, plain.mayHaveHidden(), usesClient, checkpoint.take(items.values()))));
    }

    void flush() {
        if (checkpoint.isWrong()) {
            store();
        }
        client.flush();
        polls.flush();
    }

    /** Its items must have been disowned. */
    void stop() {
        liveness.stop();
        plain.stop();
        polls.stop();
    }

    /** Without the statuses of its items, which take arithmetic. */
    public SourceBrief brief() {
        return new SourceBrief(status(List.of()), items.size());
    }

    public List<String> itemNames() {
        return List.copyOf(items.keySet());
    }

    public SourceStatus status() {
        return status(items.values().stream().map(Traffic::status).toList());
    }

    private SourceStatus status(List<SourceStatus.Item> statuses) {
        return new SourceStatus(
                name(),
                traffic.mode,
                isStale(),
                liveness.lastHeard(),
                plain.mayHide(),
                traffic.changes,
                traffic.messages,
                traffic.heartbeats,
                polls.failure(),
                statuses);
    }
}
