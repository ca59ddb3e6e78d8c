package kakt.engine.bounds;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.query.Query;
import org.jspecify.annotations.Nullable;

/** A query's condition over signals, as limits of which enough must hold; see {@link Shape}. */
public final class Formula {
    /** Told of changes while signals are being updated; it may look at the formula only afterwards. */
    public interface Listener {
        /** The bounds have changed. */
        void touched();

        /** A value has come. It is a surprise if the signal may now lie outside its former bounds. */
        void heard(Signal signal, boolean surprise);

        /** The signal's last value may have come while the formula slept. */
        void overheard(Signal signal);

        /** A signal has gained or lost its value, its source, or its source's voice. */
        void recast();

        /** Whether the query's state is certain and announced, so that bands may grow. */
        boolean isSettled();

        boolean isPending();
    }

    private static final Comparator<Limit> SAFEST_FIRST = Comparator.<Limit, Boolean>comparing(
                    limit -> limit.verdict() == Verdict.DOUBT)
            .thenComparing(limit -> !limit.isGuarded())
            .thenComparingDouble(limit -> -limit.gap());

    /** A tripwire that is reached costs a look at every term. */
    private static final int MOST_SIGNALS_ASLEEP = 64;

    private final Shape shape;
    private final Map<Signal, BigDecimal> weights;
    private final Listener listener;
    private final List<Limit> changed = new ArrayList<>(1);
    private final List<Term> justHeard = new ArrayList<>(1);
    private final Set<Limit> doubted = new LinkedHashSet<>(2);
    private final List<Limit> limits;
    private int missing;
    private int needed;
    private int leaning;
    private int proven;
    private int disproven;
    private int guards;
    private boolean guardsLean;
    private boolean guardsSpoilt = true;
    private boolean firing;
    private @Nullable List<Slumber> slumbers;

    /** The weights are those of the query's items, or of partial sums in the place of some. */
    public Formula(Query query, Map<Signal, BigDecimal> weights, boolean firing, Listener listener) {
        shape = new Shape(query);
        this.weights = weights;
        this.listener = listener;
        this.firing = firing;
        limits = shape.limits(this, weights);
        doubted.addAll(limits);
        aim();
        refreshTerms();
    }

    public Listener listener() {
        return listener;
    }

    public Map<Signal, BigDecimal> weights() {
        return weights;
    }

    public List<Limit> limits() {
        return limits;
    }

    /** Whether every signal has a value. */
    public boolean isComplete() {
        return missing == 0;
    }

    public boolean isFiring() {
        return firing;
    }

    /** Whether a gap may differ between firing and not, for the same values. */
    public boolean movesWhenFiring() {
        return shape.query().clear() != null || weights.keySet().stream().anyMatch(Signal::isSilent);
    }

    /** While firing, {@code clear} is the threshold and silent signals count in favour. */
    public void fire(boolean nowFiring) {
        if (firing == nowFiring) {
            return;
        }
        firing = nowFiring;
        if (shape.query().clear() != null) {
            aim();
        }
        for (Limit limit : limits) {
            for (Term term : limit.terms()) {
                if (term.signal().isSilent()) {
                    term.refresh();
                }
            }
        }
    }

    public Verdict verdict() {
        judge();
        if (proven >= needed) {
            return Verdict.HOLDS;
        }
        return disproven > limits.size() - needed ? Verdict.FAILS : Verdict.DOUBT;
    }

    /** Whether it holds for the values last heard. */
    public boolean leansToHold() {
        judge();
        return leaning >= needed;
    }

    /** Guards just enough limits to prove what the values last heard suggest, keeping those that serve. */
    public void chooseGuards() {
        boolean lean = leansToHold();
        int wanted = lean ? needed : limits.size() - needed + 1;
        boolean noChoice = wanted == limits.size() && guards == wanted;
        if (!noChoice && (guardsSpoilt || lean != guardsLean)) {
            List<Limit> chosen = limits.stream()
                    .filter(limit -> limit.leansToHold() == lean)
                    .sorted(SAFEST_FIRST)
                    .limit(wanted)
                    .toList();
            limits.forEach(limit -> limit.guard(false));
            chosen.forEach(limit -> limit.guard(true));
            guards = wanted;
        }
        guardsLean = lean;
        guardsSpoilt = false;
    }

    /** The guarded limits that are in doubt. */
    public List<Limit> doubted() {
        List<Limit> guarded = new ArrayList<>(doubted);
        guarded.removeIf(limit -> !limit.isGuarded());
        return guarded;
    }

    /** Runs the action with the values that the event in hand brought taken as exact, as they were when it was sent. */
    public void atTheInstant(Runnable action) {
        if (!justHeard.isEmpty()) {
            justHeard.forEach(term -> term.pin(true));
            action.run();
            justHeard.forEach(term -> term.pin(false));
        }
    }

    public void endInstant() {
        justHeard.clear();
    }

    /** Bounds the value, with each silent signal at its last value or else anywhere within its bounds. */
    public Interval value(boolean silentAtLastValue) {
        if (!isComplete()) {
            return Interval.UNKNOWN;
        }
        Set<Signal> pinned = new HashSet<>();
        for (Term term : justHeard) {
            if (term.isPinned()) {
                pinned.add(term.signal());
            }
        }
        return new Appraisal(shape, signal -> signal.isSilent() ? silentAtLastValue : pinned.contains(signal))
                .of(weights);
    }

    /**
     * Stops following its signals, if they are few and it has a reserve: each gets a part of that as leeway, and a change within the
     * leeway costs the formula nothing. It must be judged and certain, with no signal silent. Until it wakes, only its
     * {@link #value} may be read.
     */
    public void sleep() {
        if (slumbers != null || weights.size() > MOST_SIGNALS_ASLEEP) {
            return;
        }
        for (int i = 0; i < limits.size(); i++) {
            Limit limit = limits.get(i);
            if (limit.isGuarded() && !Slumber.isEnough(limit.reserve(), limit.gap())) {
                return;
            }
        }
        List<Slumber> guarded = new ArrayList<>(limits.size());
        for (Limit limit : limits) {
            if (limit.isGuarded()) {
                guarded.add(new Slumber(limit));
                if (!guarded.get(guarded.size() - 1).hasReserve()) {
                    return;
                }
            }
        }
        slumbers = guarded;
        limits.forEach(limit -> limit.terms().forEach(Term::detach));
        guarded.forEach(Slumber::begin);
    }

    public boolean isAsleep() {
        return slumbers != null;
    }

    /** Catches up with its signals, and follows them again. */
    public void wake() {
        if (slumbers == null) {
            return;
        }
        slumbers.forEach(Slumber::end);
        slumbers = null;
        for (Limit limit : limits) {
            for (Term term : limit.terms()) {
                term.attach();
                term.refresh();
                listener.overheard(term.signal());
            }
        }
    }

    /** Lets go of the signals; the formula is of no use afterwards. */
    public void detach() {
        wake();
        limits.forEach(limit -> limit.terms().forEach(Term::detach));
    }

    void countMissing(int more) {
        missing += more;
    }

    void changed(Limit limit) {
        changed.add(limit);
    }

    void heard(Term term, boolean surprise, Signal.Timing timing) {
        if (timing == Signal.Timing.PRESENT) {
            justHeard.add(term);
        }
        listener.heard(term.signal(), surprise);
    }

    private void aim() {
        shape.aim(limits, shape.query().conditionWhile(firing));
        needed = shape.needed(limits.size(), shape.query().conditionWhile(firing));
        guardsSpoilt = true;
    }

    private void refreshTerms() {
        limits.forEach(limit -> limit.terms().forEach(Term::refresh));
    }

    private void judge() {
        for (int i = 0; i < changed.size(); i++) {
            Limit limit = changed.get(i);
            boolean wasDoubted = limit.verdict() == Verdict.DOUBT;
            count(limit, -1);
            limit.judge();
            count(limit, 1);
            if (limit.verdict() == Verdict.DOUBT) {
                doubted.add(limit);
            } else if (wasDoubted) {
                doubted.remove(limit);
            }
            guardsSpoilt |= limit.isGuarded() && limit.verdict() != Verdict.of(guardsLean);
        }
        changed.clear();
    }

    private void count(Limit limit, int times) {
        leaning += limit.leansToHold() ? times : 0;
        proven += limit.verdict() == Verdict.HOLDS ? times : 0;
        disproven += limit.verdict() == Verdict.FAILS ? times : 0;
    }
}
