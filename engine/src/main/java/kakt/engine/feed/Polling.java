package kakt.engine.feed;

import kakt.engine.Decimal;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.query.Hours;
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
    private static final int MOST_DOUBLINGS = 20;

    private final Turn turn;
    private final PollLink link;
    private final Feed feed;
    private final Signal signal;
    private final Motion motion = new Motion();
    private final Alarm routine;
    private final Alarm requested;
    private long heardAtMillis = UNHEARD;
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
    }

    public Signal signal() {
        return signal;
    }

    /** When its value came. */
    public long heardAtMillis() {
        return heardAtMillis;
    }

    /** How many polls it has answered. */
    public long answers() {
        return answers;
    }

    /** Whether a poll is queued, on its way, or about to be tried again. */
    public boolean isUnderway() {
        return underway || failures > 0 || link.isQueuedFirst(this);
    }

    /** Polls as soon as the source's rate and hours allow. */
    public void pollSoon() {
        if (failures == 0) {
            queue(true);
        }
    }

    /** Polls at the given time, unless it is polled, or asked for, earlier. */
    public void pollBy(long millis) {
        requested.setNoLaterThan(millis);
    }

    boolean isWanted() {
        return signal.tap().equals(this) && !signal.readers().isEmpty();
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
    }

    void answered(Decimal value, long sentAtMillis) {
        underway = false;
        failures = 0;
        if (signal.tap().equals(this)) {
            heardAtMillis = turn.nowMillis();
            goodAtMillis = turn.nowMillis();
            answers++;
            motion.observe(value.doubleValue(), sentAtMillis);
            signal.moves(motion.step(), motion.variance() > 0 ? motion.variance() : signal.variance());
            routine.set(sentAtMillis + feed.spec().staleAfterMillis() * 2 / 3);
            feed.hear(signal, value, turn.nowMillis(), this, Signal.Timing.PAST);
        }
    }

    /** The item alone turns stale if it goes on failing while the rest of its source answers. */
    void failed() {
        underway = false;
        firstFailedAtMillis = failures == 0 ? turn.nowMillis() : firstFailedAtMillis;
        long pauseMillis = FIRST_RETRY_MILLIS << Math.min(failures++, MOST_DOUBLINGS);
        routine.set(turn.nowMillis() + Math.min(pauseMillis, feed.spec().staleAfterMillis() / 4));
        boolean sourceLives = feed.liveness().heardAtMillis() > firstFailedAtMillis;
        if (isWanted() && sourceLives && !signal.isStale() && feed.deadlineMillis(goodAtMillis) <= turn.nowMillis()) {
            feed.checkpoint().restore(signal);
            signal.markOverdue();
        }
    }

    private void queue(boolean first) {
        Hours hours = feed.spec().hours();
        long opensMillis = hours == null ? turn.nowMillis() : hours.afterOpenTime(turn.nowMillis(), 0);
        boolean closed = opensMillis > turn.nowMillis() && (failures > 0 || (!first && signal.hasValue()));
        if (isIdle() && closed) {
            routine.set(opensMillis);
        } else if (isIdle()) {
            link.queue(this, first);
        }
    }
}
