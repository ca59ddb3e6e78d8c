package kakt.traces.backtest;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Signals;
import kakt.engine.bounds.Verdict;
import kakt.engine.query.Query;

/** One query's state for somebody who sees every update. It is exact, and sleeps until it may have changed. */
final class Truth implements Formula.Listener {
    private static final long NEVER = Long.MAX_VALUE;

    private final long forMs;
    private final Consumer<Truth> whenTouched;
    private final Marking marking;
    private final Formula formula;
    private long dueMs = NEVER;
    private boolean touched = true;

    /** The caller judges it after the first time stamp, and after each in which it is handed to whenTouched. */
    Truth(Query query, Signals signals, Marking marking, Consumer<Truth> whenTouched) {
        forMs = query.forMillis();
        this.marking = marking;
        this.whenTouched = whenTouched;
        Map<Signal, BigDecimal> weights = new LinkedHashMap<>();
        query.items().forEach((item, weight) -> weights.put(signals.named(item), weight));
        formula = new Formula(query, weights, false, this);
    }

    void judge(long timeMs) {
        if (formula.isComplete()) {
            marking.begin(timeMs);
            ripen(timeMs - 1);
            if (formula.verdict() == Verdict.FAILS) {
                dueMs = NEVER;
                turn(timeMs, false);
            } else if (!formula.isFiring()) {
                dueMs = Math.min(dueMs, timeMs + forMs);
                ripen(timeMs);
            }
            if (!isPending()) {
                formula.chooseGuards();
                formula.sleep();
            }
        }
        touched = false;
    }

    /** The marking, once a {@code for} that falls due by that time has done so. */
    Marking markingAt(long timeMs) {
        ripen(timeMs);
        return marking;
    }

    @Override
    public void touched() {
        if (!touched) {
            touched = true;
            whenTouched.accept(this);
        }
    }

    @Override
    public void heard(Signal signal, boolean surprise) {}

    @Override
    public void overheard(Signal signal) {}

    @Override
    public void recast() {}

    @Override
    public boolean isSettled() {
        return true;
    }

    @Override
    public boolean isPending() {
        return dueMs != NEVER;
    }

    private void ripen(long timeMs) {
        if (dueMs <= timeMs) {
            turn(dueMs, true);
            dueMs = NEVER;
        }
    }

    private void turn(long timeMs, boolean firing) {
        if (firing != formula.isFiring()) {
            formula.fire(firing);
            marking.truthTurned(timeMs, firing);
        }
    }
}
