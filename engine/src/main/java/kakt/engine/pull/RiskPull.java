package kakt.engine.pull;

import java.util.List;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Term;
import kakt.engine.bounds.Verdict;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/** Polls one formula's items by {@link Risk}, and asks afresh before a change of state rests on them. */
public final class RiskPull {
    private final Turn turn;
    private final Formula formula;
    private final Alarm due;
    private List<Risk> risks = List.of();
    private long suspectedAtMillis = Turn.NEVER;

    public RiskPull(Turn turn, Formula formula) {
        this.turn = turn;
        this.formula = formula;
        due = turn.alarm(formula.listener()::touched);
    }

    /** How often the signal would have to be polled, relative to others. */
    public static double pollingCost(Signal signal) {
        double cost = 0;
        for (Term term : signal.terms()) {
            double nearness = term.limit().isGuarded()
                    ? term.weight() / Math.max(term.limit().gap(), 1e-100)
                    : 0;
            cost = Math.max(cost, nearness * nearness * signal.variance());
        }
        return Math.sqrt(cost);
    }

    public void recast() {
        risks = formula.limits().stream().map(Risk::new).filter(Risk::hasItems).toList();
    }

    /** A change is believed only once the polled values that it rests on have all been read since it was suspected. */
    public Verdict verdict(boolean holding) {
        Verdict verdict = formula.verdict();
        if (risks.isEmpty() || verdict != Verdict.of(!holding)) {
            return verdict;
        }
        suspectedAtMillis = Math.min(suspectedAtMillis, turn.nowMillis());
        formula.chooseGuards();
        boolean asking = false;
        for (Risk risk : risks) {
            asking |= risk.matters() && risk.refresh(suspectedAtMillis);
        }
        return asking ? Verdict.DOUBT : verdict;
    }

    public void steer(boolean settled) {
        suspectedAtMillis = settled ? Turn.NEVER : suspectedAtMillis;
        long nextMillis = Turn.NEVER;
        for (int i = 0; i < risks.size(); i++) {
            if (risks.get(i).matters()) {
                nextMillis = Math.min(nextMillis, risks.get(i).poll(turn.nowMillis()));
            }
        }
        due.set(nextMillis);
    }

    public void stop() {
        due.cancel();
    }
}
