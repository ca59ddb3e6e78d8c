package kakt.engine.watch;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import kakt.engine.alert.Phase;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Interval;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.memory.Change;
import kakt.engine.memory.QueryState;
import kakt.engine.memory.Unjudged;
import kakt.engine.protocol.Protocol.Pilot;
import kakt.engine.query.Query;
import kakt.engine.status.QueryBrief;
import kakt.engine.status.QueryStatus;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import kakt.engine.watch.Staleness.Lack;

/** One running query: joins its formula to its protocol, its lifecycle and its alerts. */
final class Watch implements Formula.Listener {
    /** A review looks at every item, so a wide query that still awaits values is not reviewed for each that comes. */
    private static final int ITEMS_REVIEWED_PER_MILLI = 50;

    private final Turn turn;
    private final Watches watches;
    private final Herald herald;
    private final Lifecycle lifecycle;
    private final Staleness staleness;
    private final Alarm overdueReview;
    private final long decidedAtMillis;
    private Query query;
    private Map<Signal, BigDecimal> items;
    private Formula formula;
    private Pilot pilot;
    private long unjudgedSinceMillis = Turn.NEVER;
    private long nextReviewMillis = Long.MIN_VALUE;
    private boolean recast = true;
    private boolean queued = true;
    private boolean stopped;

    /** The caller puts it on the agenda. */
    Watch(Turn turn, Watches watches, Query query, Map<Signal, BigDecimal> items, QueryState state) {
        this.turn = turn;
        this.watches = watches;
        this.query = query;
        this.items = items;
        decidedAtMillis = state.decidedAtMillis();
        Standing standing = new Standing(state.phase(), state.sinceMillis(), state.enteredAtMillis());
        herald = new Herald(turn, watches, query, state);
        lifecycle = new Lifecycle(turn, standing, this::announce, this::touched);
        staleness = new Staleness(turn, this::recast);
        overdueReview = turn.alarm(this::touched);
        formula = new Formula(query, items, standing.isFiring(), this);
        pilot = watches.protocol().pilot(formula);
        items.keySet().forEach(item -> item.readers().add(this));
    }

    Query query() {
        return query;
    }

    Map<Signal, BigDecimal> items() {
        return items;
    }

    Lifecycle lifecycle() {
        return lifecycle;
    }

    @Override
    public void touched() {
        if (!queued) {
            queued = true;
            watches.queue(this);
        }
    }

    @Override
    public void heard(Signal signal, boolean surprise) {
        lifecycle.heard(signal, surprise);
    }

    @Override
    public void overheard(Signal signal) {
        lifecycle.overheard(signal);
    }

    @Override
    public void recast() {
        recast = true;
        touched();
    }

    @Override
    public boolean isSettled() {
        return !queued && lifecycle.isSettled();
    }

    @Override
    public boolean isPending() {
        return lifecycle.latest().phase() == Phase.PENDING;
    }

    /** Brings its sources, staleness and partial sums up to date. A formula that can sleep on is not woken. */
    void review() {
        if (!recast || stopped) {
            return;
        }
        if (!formula.isComplete() && formula.weights().equals(items) && turn.nowMillis() < nextReviewMillis) {
            overdueReview.setNoLaterThan(nextReviewMillis);
            return;
        }
        recast = false;
        nextReviewMillis = turn.nowMillis() + items.size() / ITEMS_REVIEWED_PER_MILLI;
        lifecycle.follow(Sources.of(items.keySet()), query.forMillis());
        if (isPending() && items.keySet().stream().anyMatch(item -> item.tap().equals(Tap.BLIND))) {
            lifecycle.lostTrack();
        }
        regroup();
        pilot.recast();
        Lack lack = staleness.review(items.keySet(), herald.lack());
        if (!lack.equals(herald.lack()) && !wasJudgedBefore()) {
            herald.lacks(lack, lifecycle.announced(), formula.value(true), null);
            upset();
        }
    }

    void judge() {
        review();
        if (formula.isAsleep() && lifecycle.isSettled()) {
            queued = false;
            return;
        }
        formula.wake();
        if (!stopped && formula.isComplete() && !wasJudgedBefore()) {
            herald.baseOn(items);
            lifecycle.judge(formula, pilot);
            formula.chooseGuards();
            pilot.steer(lifecycle.sources().isLockstep(), lifecycle.isSettled());
            noteJudged();
        } else {
            lifecycle.idle();
        }
        formula.endInstant();
        queued = false;
    }

    long ripeAtTraceMillis() {
        return stopped ? Turn.NEVER : lifecycle.ripeAtTraceMillis();
    }

    /** It has not been judged since the given time, which will be recorded once it is. */
    void unjudgedSince(long millis) {
        unjudgedSinceMillis = millis;
    }

    void store() {
        herald.store(lifecycle.announced());
    }

    /** Keeps the phase and the {@code for} clock. */
    void redefine(Query definition, Map<Signal, BigDecimal> newItems) {
        lifecycle.flush();
        query = definition;
        items.keySet().forEach(item -> item.readers().remove(this));
        items = newItems;
        items.keySet().forEach(item -> item.readers().add(this));
        herald.redefine(definition);
        staleness.restart();
        use(newItems);
        recast();
        upset();
    }

    /** A condition that held before a replay says nothing of the trace. */
    void replayStarted() {
        lifecycle.flush();
        herald.redefine(query);
        if (isPending()) {
            lifecycle.force(Phase.OK, turn.nowMillis(), formula.value(true));
        }
    }

    /** Closes its open incidents, so that no receiver waits for ever. */
    void stop(String reason) {
        lifecycle.flush();
        Standing end = new Standing(Phase.OK, turn.nowMillis(), turn.nowMillis());
        herald.changed(end, formula.value(false), items, reason);
        herald.lacks(Lack.NONE, end, formula.value(false), reason);
        staleness.restart();
        overdueReview.cancel();
        pilot.stop();
        formula.detach();
        items.keySet().forEach(item -> item.readers().remove(this));
        stopped = true;
    }

    QueryBrief brief() {
        return new QueryBrief(
                query, lifecycle.announced().phase(), !herald.lack().isEmpty());
    }

    QueryStatus status() {
        Interval value = formula.value(false);
        Standing standing = lifecycle.announced();
        List<String> missing = items.keySet().stream()
                .filter(item -> !item.hasValue() || herald.lack().items().contains(item.name()))
                .map(Signal::name)
                .toList();
        return new QueryStatus(
                query.name(),
                standing.phase(),
                Instant.ofEpochMilli(standing.sinceMillis()),
                !herald.lack().isEmpty(),
                query.whenText(),
                value.low(),
                value.high(),
                herald.lack().sources(),
                missing,
                query);
    }

    /** Whether the event in hand was queued before an earlier aggregator's last decision, and so is redelivered. */
    private boolean wasJudgedBefore() {
        return turn.catchingUp() && turn.nowMillis() <= decidedAtMillis;
    }

    private void announce(Hold.Step step) {
        herald.changed(step.standing(), step.value(), items, null);
    }

    private void upset() {
        formula.wake();
        if (formula.isComplete()) {
            lifecycle.upset();
        }
    }

    private void regroup() {
        boolean sums = query.aggregate().isOfSum() && items.keySet().stream().allMatch(Signal::hasValue);
        Map<Signal, BigDecimal> weights = sums ? watches.protocol().regroup(items) : items;
        if (!weights.equals(formula.weights())) {
            use(weights);
        }
    }

    private void use(Map<Signal, BigDecimal> weights) {
        pilot.stop();
        formula.detach();
        formula = new Formula(query, weights, lifecycle.latest().isFiring(), this);
        pilot = watches.protocol().pilot(formula);
    }

    private void noteJudged() {
        if (unjudgedSinceMillis != Turn.NEVER && lifecycle.isCertain()) {
            if (unjudgedSinceMillis < turn.nowMillis()) {
                turn.store(new Change.SaveUnjudged(new Unjudged(query.name(), unjudgedSinceMillis, turn.nowMillis())));
            }
            unjudgedSinceMillis = Turn.NEVER;
        }
    }
}
