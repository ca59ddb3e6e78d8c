package kakt.engine.feed;

import kakt.engine.Outcome;
import kakt.engine.bounds.Formula;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.bounds.Term;
import kakt.engine.bounds.Verdict;
import kakt.engine.source.Motion;

/** One item of a plain publisher: its last message, and the values that the broker's selector may be hiding. */
public final class Window implements Tap {
    /** The part of a query's gap that its windows take in all; a selector is slow to change, so it stays far off. */
    private static final double FILL = 0.25;

    private static final int LEAST_WIDTH_IN_STEPS = 16;

    final Signal signal;
    final Motion motion = new Motion();
    long messageId = Long.MIN_VALUE;
    long statedTimeMillis = Long.MIN_VALUE;
    long forgottenUntilMillis = Long.MIN_VALUE;
    int loneUpdates;

    private final PlainLink link;
    private final Swing swing = new Swing();
    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;

    Window(PlainLink link, Signal signal) {
        this.link = link;
        this.signal = signal;
    }

    /** Opens the selectors of every source that the formula hears through one. */
    public static void openAll(Formula formula) {
        for (Signal signal : formula.weights().keySet()) {
            if (signal.tap() instanceof Window window) {
                window.open();
            }
        }
    }

    @Override
    public double low(double value) {
        return Math.min(low, value);
    }

    @Override
    public double high(double value) {
        return Math.max(high, value);
    }

    void observe(double value, long timeMillis) {
        motion.observe(value, timeMillis);
        swing.observe(value, motion.step());
    }

    void open() {
        if (hides()) {
            link.open();
        }
    }

    boolean hides() {
        return low < high;
    }

    boolean hides(double value) {
        return low < value && value < high;
    }

    Outcome.Window edges() {
        return new Outcome.Window(low, high);
    }

    void hide(double from, double to) {
        low = from;
        high = to;
        signal.refresh();
    }

    void hideNothing() {
        loneUpdates = 0;
        hide(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    /** Whether nobody follows the item, and no query of it is waiting, pending or in doubt. */
    boolean isCalm() {
        return signal.tap().equals(this)
                && !signal.isFollowed()
                && signal.readers().stream().allMatch(query -> query.isSettled() && !query.isPending());
    }

    /** Hides the values around the present one, or else those that it swings between, if every threshold is far enough. */
    boolean narrow() {
        double value = signal.value().doubleValue();
        double width = FILL * Math.min(signal.leeway(true, value), signal.leeway(false, value));
        for (Term term : signal.terms()) {
            if (term.limit().isGuarded() && term.weight() != 0) {
                double spare = term.limit().verdict() == Verdict.DOUBT
                        ? 0
                        : term.limit().reserve() / 2;
                width = Math.min(width, Math.min(FILL * term.share(), spare / Math.abs(term.weight())));
            }
        }
        if (width > LEAST_WIDTH_IN_STEPS * motion.step() && value - width < value && value < value + width) {
            hide(value - width, value + width);
        } else if (swing.isSteadyAround(value) && signal.terms().stream().allMatch(term -> affordsSwing(term, value))) {
            hide(swing.low(), swing.high());
        }
        return hides();
    }

    private boolean affordsSwing(Term term, double value) {
        double reach = term.nearIsUp() ? swing.high() - value : value - swing.low();
        return !term.limit().isGuarded()
                || term.weight() == 0
                || (term.limit().verdict() != Verdict.DOUBT
                        && reach < Math.min(term.share(), term.limit().reserve() / 2 / Math.abs(term.weight())));
    }
}
