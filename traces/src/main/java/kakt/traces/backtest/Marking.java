package kakt.traces.backtest;

import java.util.ArrayDeque;
import java.util.Deque;

/** Holds what was announced of one query against what was true, as both unfold; see {@link Score}. */
final class Marking {
    private static final long NEVER = Long.MAX_VALUE;

    /** A true change that no alert has told of yet. */
    private static final class Untold {
        private final boolean firing;
        private long lapsesAtMs = NEVER;

        Untold(boolean firing) {
            this.firing = firing;
        }
    }

    private final long graceMs;
    private final Deque<Untold> untold = new ArrayDeque<>(2);
    private long beganMs = NEVER;
    private long endMs = NEVER;
    private long countedToMs;
    private long wrongMs;
    private long crossings;
    private long alerts;
    private long told;
    private boolean trulyFiring;
    private boolean saidFiring;

    Marking(long graceMs) {
        this.graceMs = graceMs;
    }

    /** The query has all its values; only the first call counts. */
    void begin(long timeMs) {
        if (beganMs == NEVER) {
            beganMs = timeMs;
            countedToMs = timeMs;
        }
    }

    /** Time after the trace's last row is not counted, though alerts may still arrive in it. */
    void endAt(long timeMs) {
        endMs = timeMs;
    }

    void truthTurned(long timeMs, boolean firing) {
        passTo(timeMs);
        if (!untold.isEmpty()) {
            untold.getLast().lapsesAtMs = Math.min(untold.getLast().lapsesAtMs, timeMs + graceMs);
        }
        untold.addLast(new Untold(firing));
        trulyFiring = firing;
        crossings++;
    }

    void announced(long timeMs, boolean firing) {
        passTo(timeMs);
        saidFiring = firing;
        alerts++;
        if (untold.stream().anyMatch(change -> change.firing == firing)) {
            told++;
            if (untold.removeFirst().firing != firing) {
                untold.removeFirst();
            }
        }
    }

    Score score() {
        passTo(endMs);
        long judgedMs = beganMs == NEVER ? 0 : endMs - beganMs;
        return new Score(judgedMs, wrongMs, crossings, alerts, alerts - told, crossings - told);
    }

    private void passTo(long timeMs) {
        long toMs = Math.min(timeMs, endMs);
        if (beganMs != NEVER && toMs > countedToMs) {
            wrongMs += trulyFiring == saidFiring ? 0 : toMs - countedToMs;
            countedToMs = toMs;
        }
        while (!untold.isEmpty() && untold.getFirst().lapsesAtMs <= timeMs) {
            untold.removeFirst();
        }
    }
}
