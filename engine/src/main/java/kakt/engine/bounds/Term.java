package kakt.engine.bounds;

import java.math.BigDecimal;
import java.util.Objects;

/**
 * One signal's part in a limit. A silent signal is a constant: its last value, or while the query fires the end of
 * its bounds that keeps it firing. So a dead source neither hides a breach nor ends one.
 */
public final class Term {
    private final Limit limit;
    private final Signal signal;
    private final BigDecimal exactWeight;
    private final double weight;
    private final double weightCubeRoot;
    private int indexInSignal;
    private double low;
    private double known;
    private double high;
    private double volatility;
    private boolean present;
    private boolean pinned;

    Term(Limit limit, Signal signal, BigDecimal weight) {
        this.limit = limit;
        this.signal = signal;
        this.exactWeight = weight;
        this.weight = weight.doubleValue();
        weightCubeRoot = Shares.cubeRoot(Math.abs(this.weight));
        attach();
    }

    public Limit limit() {
        return limit;
    }

    public Signal signal() {
        return signal;
    }

    /** Signed so that a larger product favours the limit. */
    public double weight() {
        return weight;
    }

    /** Whether the signal rises toward the threshold, from the side that the limit leans to. */
    public boolean nearIsUp() {
        return limit.leansToHold() != weight > 0;
    }

    /** Its fraction of the limit's gap, which goes by weighted volatility. */
    public double part() {
        return limit.shares().part(volatility);
    }

    /** Its part of the limit's gap, in the signal's own units. */
    public double share() {
        return limit.gap() * part() / Math.abs(weight);
    }

    public boolean isAlone() {
        return limit.terms().size() == 1;
    }

    /** The value at which a limit of this term alone is crossed, to within rounding. */
    public double crossing() {
        return limit.threshold() / weight;
    }

    void heard(boolean surprise, Signal.Timing timing) {
        refresh();
        limit.formula().heard(this, surprise, timing);
    }

    /** Counts the signal at its last value, whatever its bounds, or stops doing so. */
    void pin(boolean toValue) {
        pinned = toValue;
        refresh();
    }

    void refresh() {
        if (present != signal.hasValue()) {
            present = !present;
            limit.formula().countMissing(present ? -1 : 1);
        }
        low = update(Edge.LOW, low);
        known = update(Edge.KNOWN, known);
        high = update(Edge.HIGH, high);
        double latest = weightCubeRoot * signal.volatility();
        limit.shares().replace(volatility, latest);
        volatility = latest;
        limit.changed();
    }

    void attach() {
        indexInSignal = signal.terms().size();
        signal.terms().add(this);
    }

    void detach() {
        Term last = signal.terms().remove(signal.terms().size() - 1);
        if (last != this) {
            signal.terms().set(indexInSignal, last);
            last.indexInSignal = indexInSignal;
        }
    }

    double volatility() {
        return volatility;
    }

    /** The weighted value that the limit counts at that edge. */
    public double at(Edge edge) {
        return edge.pick(low, known, high);
    }

    /** Only where {@link #at} is finite. */
    BigDecimal exactlyAt(Edge edge) {
        return present
                ? exactWeight.multiply(Objects.requireNonNull(signal.exactlyAt(signalEdge(edge))))
                : BigDecimal.ZERO;
    }

    boolean isPinned() {
        return pinned;
    }

    private double update(Edge edge, double before) {
        double after = present ? weight * signal.at(signalEdge(edge)) : 0;
        if (after != before || edge == Edge.KNOWN) {
            limit.sum(edge).replace(before, after);
        }
        return after;
    }

    private Edge signalEdge(Edge asked) {
        boolean silent = signal.isSilent();
        if (weight == 0 || (silent ? !limit.formula().isFiring() : pinned)) {
            return Edge.KNOWN;
        }
        Edge edge = silent ? Edge.HIGH : asked;
        return weight > 0 ? edge : edge.opposite();
    }
}
