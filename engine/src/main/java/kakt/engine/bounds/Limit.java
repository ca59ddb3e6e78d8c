package kakt.engine.bounds;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A weighted sum that must reach, or pass, a threshold. It is kept in doubles at a constant cost per change, and
 * decided in decimals when their error could matter.
 */
public final class Limit {
    /** A margin within so many times the error is too rough to share out. */
    private static final double ROUGH = 1000;

    private final Formula formula;
    private final List<Term> terms;
    private final RunningSum low = new RunningSum();
    private final RunningSum known = new RunningSum();
    private final RunningSum high = new RunningSum();
    private final Shares shares;
    private BigDecimal exactThreshold = BigDecimal.ZERO;
    private double threshold;
    private double thresholdError;
    private boolean holdsAtTie;
    private int changesSinceAddedUp;
    private boolean changed;
    private boolean guarded;
    private boolean leansToHold;
    private Verdict verdict = Verdict.DOUBT;

    Limit(Formula formula, Map<Signal, BigDecimal> weights, boolean negated) {
        this.formula = formula;
        terms = new ArrayList<>(weights.size());
        shares = new Shares(weights.size());
        weights.forEach((signal, weight) -> terms.add(new Term(this, signal, negated ? weight.negate() : weight)));
        formula.countMissing(terms.size());
    }

    public Formula formula() {
        return formula;
    }

    /** Callers only read the list. */
    public List<Term> terms() {
        return terms;
    }

    /** Whether the formula's verdict rests on this limit, so that bands must keep it certain. */
    public boolean isGuarded() {
        return guarded;
    }

    /** Whether it holds for the values last heard. */
    public boolean leansToHold() {
        return leansToHold;
    }

    public Verdict verdict() {
        return verdict;
    }

    /** The distance from the values last heard to the threshold; zero if rounding could be much of it. */
    public double gap() {
        double gap = Math.abs(margin(Edge.KNOWN));
        return gap > ROUGH * error(known) ? gap : 0;
    }

    /** What is left of the gap if every signal stands at its near edge. */
    public double reserve() {
        return leansToHold ? margin(Edge.LOW) : -margin(Edge.HIGH);
    }

    /** By how much the sum at that edge passes the threshold. */
    public double margin(Edge edge) {
        return sum(edge).value() - threshold;
    }

    double threshold() {
        return threshold;
    }

    void aim(BigDecimal at, boolean tieHolds) {
        exactThreshold = at;
        threshold = at.doubleValue();
        thresholdError = Math.ulp(threshold);
        holdsAtTie = tieHolds;
        changed();
    }

    void guard(boolean wanted) {
        guarded = wanted;
    }

    Shares shares() {
        return shares;
    }

    RunningSum sum(Edge edge) {
        return edge.pick(low, known, high);
    }

    void changed() {
        changesSinceAddedUp++;
        if (!changed) {
            changed = true;
            formula.changed(this);
        }
        formula.listener().touched();
    }

    void judge() {
        changed = false;
        if (changesSinceAddedUp > 1000 + 4 * terms.size()) {
            addUp();
        }
        leansToHold = holdsAt(Edge.KNOWN);
        boolean holdsAtWorst = holdsAt(leansToHold ? Edge.LOW : Edge.HIGH);
        verdict = holdsAtWorst == leansToHold ? Verdict.of(leansToHold) : Verdict.DOUBT;
    }

    private boolean holdsAt(Edge edge) {
        double margin = margin(edge);
        return Math.abs(margin) > ROUGH * error(sum(edge)) ? margin > 0 : holdsNarrowlyAt(edge);
    }

    private boolean holdsNarrowlyAt(Edge edge) {
        if (changesSinceAddedUp > 0) {
            addUp();
        }
        if (Math.abs(margin(edge)) > error(sum(edge))) {
            return margin(edge) > 0;
        }
        BigDecimal exact = BigDecimal.ZERO;
        for (Term term : terms) {
            exact = exact.add(term.exactlyAt(edge));
        }
        int sign = exact.compareTo(exactThreshold);
        return sign > 0 || (sign == 0 && holdsAtTie);
    }

    private double error(RunningSum sum) {
        return sum.error() + thresholdError;
    }

    private void addUp() {
        changesSinceAddedUp = 0;
        shares.clear();
        low.clear();
        known.clear();
        high.clear();
        for (Term term : terms) {
            shares.replace(0, term.volatility());
            low.add(term.at(Edge.LOW));
            known.add(term.at(Edge.KNOWN));
            high.add(term.at(Edge.HIGH));
        }
    }
}
