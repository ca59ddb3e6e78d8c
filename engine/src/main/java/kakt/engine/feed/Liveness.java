package kakt.engine.feed;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.query.SourceSpec;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** Finds out when a source, or an item that it once had, has been silent for too long. */
final class Liveness {
    private static final long UNHEARD = Long.MIN_VALUE;
    private static final long SHORTEST_RECHECK_MILLIS = 50;
    private static final int RECHECKS_PER_DEADLINE = 16;
    private static final long LONGEST_ANSWER_MILLIS = SourceSpec.DEFAULT_STALE_AFTER_MILLIS;

    private final Turn turn;
    private final Feed feed;
    private final Map<Signal, Long> dueMillis = new HashMap<>();
    private final Alarm silence;
    private final Alarm absence;
    private long heardAtMillis = UNHEARD;
    private long expectedSinceMillis = Turn.NEVER;
    private long answerDueMillis = Turn.NEVER;
    private long staleAtMillis = Long.MIN_VALUE;
    private boolean stale;

    Liveness(Turn turn, Feed feed) {
        this.turn = turn;
        this.feed = feed;
        silence = turn.alarm(this::checkSilence);
        absence = turn.alarm(this::giveUpOnAbsentItems);
    }

    boolean isStale() {
        return stale;
    }

    long heardAtMillis() {
        return heardAtMillis;
    }

    @Nullable
    Instant lastHeard() {
        return heardAtMillis == UNHEARD ? null : Instant.ofEpochMilli(heardAtMillis);
    }

    /** An earlier aggregator found it stale, in spite of all that had arrived by the given time. */
    void wasStale(long decidedAtMillis) {
        staleAtMillis = Math.max(staleAtMillis, decidedAtMillis);
        turnStale(true);
    }

    /** Silence counts from now: the source is new, or the aggregator is. */
    void expect() {
        expectedSinceMillis = turn.nowMillis();
        rearm();
        feed.items().stream().filter(item -> !item.hasValue()).forEach(this::expect);
        if (stale) {
            giveUpOnAbsentItems();
        }
    }

    /** The item's value was lost with a process, and the source has until its deadline to tell it again. */
    void expect(Signal item) {
        if (turn.settings().watchesSilence()) {
            absence.setNoLaterThan(dueMillis.computeIfAbsent(item, each -> feed.deadlineMillis(turn.nowMillis())));
        }
    }

    void returned(Signal item) {
        if (!dueMillis.isEmpty()) {
            dueMillis.remove(item);
        }
    }

    /** A query may be in doubt until the source answers, so a long deadline does not excuse it from that. */
    void asked() {
        if (answerDueMillis == Turn.NEVER && feed.spec().staleAfterMillis() > LONGEST_ANSWER_MILLIS) {
            answerDueMillis = feed.afterOpenTime(turn.nowMillis(), LONGEST_ANSWER_MILLIS);
            rearm();
        }
    }

    /** A kept message can be timed in the future, if the clock has been set back since. */
    void heard(long atMillis) {
        answerDueMillis = Turn.NEVER;
        heardAtMillis = Math.max(heardAtMillis, Math.min(atMillis, turn.nowMillis()));
        boolean redelivered = turn.catchingUp() && atMillis <= staleAtMillis;
        if (stale && !redelivered && feed.deadlineMillis(atMillis) > turn.nowMillis()) {
            turnStale(false);
            rearm();
        }
    }

    void rearm() {
        silence.set(isWatching() && !stale ? deadlineMillis() : Turn.NEVER);
    }

    void stop() {
        silence.cancel();
        absence.cancel();
    }

    private boolean isWatching() {
        return turn.settings().watchesSilence() && expectedSinceMillis != Turn.NEVER;
    }

    private long deadlineMillis() {
        return Math.min(answerDueMillis, feed.deadlineMillis(Math.max(heardAtMillis, expectedSinceMillis)));
    }

    private void checkSilence() {
        if (deadlineMillis() > turn.nowMillis()) {
            rearm();
        } else if (feed.pace() != Origin.Pace.LIVE
                || feed.plain().mayHide()
                || feed.polls().hasYetToTry()
                || feed.client().hasYetToLearnItsBeat()) {
            feed.plain().open();
            long pauseMillis =
                    Math.max(SHORTEST_RECHECK_MILLIS, feed.spec().staleAfterMillis() / RECHECKS_PER_DEADLINE);
            silence.set(turn.nowMillis() + pauseMillis);
        } else {
            turnStale(true);
            giveUpOnAbsentItems();
            feed.store();
        }
    }

    /** While the whole source's silence is being looked into, its items wait for the result. */
    private void giveUpOnAbsentItems() {
        boolean sourceIsInQuestion = !stale && isWatching() && deadlineMillis() <= turn.nowMillis();
        for (Map.Entry<Signal, Long> due : Map.copyOf(dueMillis).entrySet()) {
            if (stale || (due.getValue() <= turn.nowMillis() && !sourceIsInQuestion)) {
                giveUpOn(due.getKey());
            } else {
                absence.setNoLaterThan(Math.max(due.getValue(), turn.nowMillis() + SHORTEST_RECHECK_MILLIS));
            }
        }
    }

    private void giveUpOn(Signal item) {
        if (item.tap() instanceof Tap.Lost) {
            item.markOverdue();
        } else if (stale || !(item.tap() instanceof Polling)) {
            feed.checkpoint().restore(item);
        }
        dueMillis.remove(item);
    }

    private void turnStale(boolean nowStale) {
        stale = nowStale;
        feed.client().partials().refresh();
        feed.items().forEach(Signal::recast);
    }
}
