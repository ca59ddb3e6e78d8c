package kakt.engine.feed;

import kakt.engine.Decimal;
import kakt.engine.bounds.Edge;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.query.Hours;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.Motion;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/**
 * One item of a source that can be polled. While this is its tap, it counts at the value of its last poll, and is
 * polled when a protocol asks, or else in time to show that the source is alive.
 */
public final class Polling implements Tap {
    private static final long UNHEARD = Long.MIN_VALUE / 4;
    private static final long FIRST_RETRY_MILLIS = 250;
    private static final long USUAL_LEEWAY_MILLIS = 15_000;
    private static final int USUAL_SILENCES = 8;
    private static final int MOST_DOUBLINGS = 20;
    private static final int STILL_STEPS_THAT_HALVE = 40;

    private final Turn turn;
    private final PollLink link;
    private final Feed feed;
    private final Signal signal;
    private final Motion motion = new Motion();
    private final Cadence cadence = new Cadence();
    private final Alarm routine;
    private final Alarm requested;
    private final Alarm deadline;
    private final boolean isNew;
    private long heardAtMillis = UNHEARD;
    private long movedAtMillis = UNHEARD;
    private long goodAtMillis = Turn.NEVER;
    private long firstFailedAtMillis;
    private long answers;
    private int failures;
    private boolean underway;

    Polling(Turn turn, PollLink link, Feed feed, Signal signal) {
        this.turn = turn;
        this.link = link;
        this.feed = feed;
        this.signal = signal;
        routine = turn.alarm(() -> queue(false));
        requested = turn.alarm(this::pollSoon);
        deadline = turn.alarm(this::turnStaleIfOverdue);
        isNew = feed.checkpoint().of(signal) == null;
    }

    /** How long before the source's deadline its routine poll leaves: time for a slow answer, or a few retries. */
    static long leewayMillis(SourceSpec source) {
        long deadlineMillis = source.staleAfterMillis();
        return Math.max(deadlineMillis / 6, Math.min(deadlineMillis / 3, USUAL_LEEWAY_MILLIS));
    }

    public Signal signal() {
        return signal;
    }

    /** When its value came. */
    public long heardAtMillis() {
        return heardAtMillis;
    }

    /** Going by its habits, it will not change before this time. */
    public long restsUntilMillis() {
        return cadence.restsUntilMillis();
    }

    /** Per second. It fades while polls find no change, as when a market has closed. */
    public double variance() {
        double usualMillis = 1000 * signal.step() * signal.step() / signal.variance();
        double stillSteps = usualMillis > 0 ? (double) cadence.stillMillis() / usualMillis : 0;
        return cadence.concentration() * signal.variance() / (1 + stillSteps / STILL_STEPS_THAT_HALVE);
    }

    /** Whether no earlier aggregator has watched it. */
    public boolean isNew() {
        return isNew;
    }

    /** Whether its source is outside its hours and gives no answer, so that none can be waited for. */
    public boolean isShut() {
        return failures > 0 && opensMillis() > turn.nowMillis();
    }

    /** How many polls it has answered. */
    public long answers() {
        return answers;
    }

    /** Whether a poll is queued, on its way, or about to be tried again. */
    public boolean isUnderway() {
        return underway || failures > 0 || link.isQueuedFirst(this);
    }

    /** Polls as soon as the source's rate and hours allow, unless a poll that failed is to be tried again. */
    public void pollSoon() {
        if (failures == 0 || !routine.isSet()) {
            queue(true);
        }
    }

    /** Polls at the given time, unless it is polled, or asked for, earlier. */
    public void pollBy(long millis) {
        requested.setNoLaterThan(millis);
    }

    /**
     * From 1 down to 0, as it stays put for longer than its variance explains. A source tells its variance only with
     * a report, so an item that has stopped moving never says so.
     */
    double liveliness() {
        double value = signal.at(Edge.KNOWN);
        double room = Math.min(signal.at(Edge.HIGH) - value, value - signal.at(Edge.LOW));
        double usualMillis = 1000 * Math.pow(Math.max(room, signal.step()), 2) / signal.variance();
        long stillMillis = (signal.tap().equals(this) ? heardAtMillis : turn.nowMillis()) - movedAtMillis;
        double overdue = (double) stillMillis / (USUAL_SILENCES * usualMillis);
        return overdue > 1 ? 1 / (overdue * overdue) : 1;
    }

    boolean isWanted() {
        return signal.tap().equals(this) && (!signal.readers().isEmpty() || signal.isFollowed());
    }

    boolean isIdle() {
        return isWanted() && !underway;
    }

    /** Call when it may have become wanted. */
    void start() {
        if (isIdle() && !routine.isSet()) {
            goodAtMillis = turn.nowMillis();
            queue(false);
        }
    }

    void stop() {
        routine.cancel();
        requested.cancel();
        deadline.cancel();
        failures = 0;
    }

    void sent() {
        underway = true;
        routine.cancel();
        requested.cancel();
    }

    /** A value that was pushed is as good as one polled now. */
    void pushed() {
        heardAtMillis = turn.nowMillis();
        movedAtMillis = turn.nowMillis();
    }

    void answered(Decimal value, long sentAtMillis) {
        underway = false;
        failures = 0;
        deadline.cancel();
        if (signal.tap().equals(this)) {
            heardAtMillis = turn.nowMillis();
            goodAtMillis = turn.nowMillis();
            answers++;
            boolean moved = !signal.hasValue() || !value.equals(signal.value());
            movedAtMillis = moved ? turn.nowMillis() : movedAtMillis;
            cadence.polled(moved && signal.hasValue(), sentAtMillis);
            motion.observe(value.doubleValue(), sentAtMillis);
            signal.moves(motion.step(), motion.variance() > 0 ? motion.variance() : signal.variance());
            routine.set(sentAtMillis + feed.spec().staleAfterMillis() - leewayMillis(feed.spec()));
            feed.hear(signal, value, turn.nowMillis(), this, Signal.Timing.PAST);
        }
    }

    void failed() {
        underway = false;
        if (!isWanted()) {
            return;
        }
        if (failures == 0) {
            firstFailedAtMillis = turn.nowMillis();
            deadline.set(feed.deadlineMillis(goodAtMillis));
        }
        long pauseMillis = FIRST_RETRY_MILLIS << Math.min(failures++, MOST_DOUBLINGS);
        routine.set(turn.nowMillis() + Math.min(pauseMillis, feed.spec().staleAfterMillis() / 4));
        turnStaleIfOverdue();
        if (isShut()) {
            signal.refresh();
        }
    }

    /** The item alone turns stale if it goes on failing while the rest of its source answers. */
    private void turnStaleIfOverdue() {
        if (feed.liveness().heardAtMillis() < firstFailedAtMillis) {
            link.tryAnotherItem();
        } else if (isWanted() && !signal.isStale() && feed.deadlineMillis(goodAtMillis) <= turn.nowMillis()) {
            feed.checkpoint().restore(signal);
            signal.markOverdue();
        }
    }

    private void queue(boolean first) {
        boolean closed = opensMillis() > turn.nowMillis() && (failures > 0 || (!first && signal.hasValue()));
        if (isIdle() && closed) {
            routine.set(opensMillis());
        } else if (isIdle()) {
            link.queue(this, first);
        }
    }

    private long opensMillis() {
        Hours hours = feed.spec().hours();
        return hours == null ? turn.nowMillis() : hours.afterOpenTime(turn.nowMillis(), 0);
    }
}
