package kakt.engine.feed;

import java.time.Instant;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/** Finds out when a source, or an item that it once had, has been silent for too long. */
final class Liveness {
    private static final long UNHEARD = Long.MIN_VALUE;
    private static final long SHORTEST_RECHECK_MILLIS = 50;
    private static final int RECHECKS_PER_DEADLINE = 16;

    private final Turn turn;
    private final Feed feed;
    private final Alarm silence;
    private final Alarm absence;
    private long heardAtMillis = UNHEARD;
    private long expectedSinceMillis = Turn.NEVER;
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

    /** An earlier aggregator found it stale. */
    void wasStale() {
        turnStale(true);
    }

    /** Silence counts from now: the source is new, or the aggregator is. */
    void expect() {
        expectedSinceMillis = turn.nowMillis();
        rearm();
        if (stale) {
            giveUpOnAbsentItems();
        }
        expectEveryItem();
    }

    /** The source has begun anew, and has until its deadline to tell the values that it had before. */
    void expectEveryItem() {
        if (isWatching()) {
            absence.setNoLaterThan(feed.deadlineMillis(turn.nowMillis()));
        }
    }

    void heard(long atMillis) {
        heardAtMillis = Math.max(heardAtMillis, atMillis);
        if (stale && feed.deadlineMillis(atMillis) > turn.nowMillis()) {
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
        return feed.deadlineMillis(Math.max(heardAtMillis, expectedSinceMillis));
    }

    private void checkSilence() {
        if (deadlineMillis() > turn.nowMillis()) {
            rearm();
        } else if (feed.pace() != Origin.Pace.LIVE
                || feed.plain().mayHide()
                || feed.polls().hasYetToTry()) {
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

    private void giveUpOnAbsentItems() {
        if (!stale && silence.isSet() && deadlineMillis() <= turn.nowMillis()) {
            return;
        }
        for (Signal item : feed.items()) {
            if (item.tap() instanceof Tap.Lost) {
                item.markOverdue();
            } else if (stale || !(item.tap() instanceof Polling)) {
                feed.checkpoint().restore(item);
            }
        }
    }

    private void turnStale(boolean nowStale) {
        stale = nowStale;
        feed.items().forEach(Signal::recast);
    }
}
