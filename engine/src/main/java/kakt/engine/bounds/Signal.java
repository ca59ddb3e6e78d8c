package kakt.engine.bounds;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import kakt.engine.Decimal;
import kakt.engine.query.Range;
import org.jspecify.annotations.Nullable;

/** What the aggregator knows of an item or a partial sum. Each change is passed on to the terms that use it. */
public final class Signal {
    /** How a value was come by. */
    public enum Timing {
        /** It was the present value when the event in hand was sent. */
        PRESENT,
        /** It may have changed since. */
        PAST
    }

    private final String name;
    private final List<Term> terms = new ArrayList<>(1);
    private final Set<Formula.Listener> readers = new LinkedHashSet<>(2);
    private final Tripwires rising = new Tripwires();
    private final Tripwires falling = new Tripwires();
    private @Nullable Origin origin;
    private @Nullable Range range;
    private @Nullable Decimal value;
    private @Nullable Consumer<Signal> follower;
    private Tap tap = Tap.BLIND;
    private long timeMillis;
    private long heardAtMillis = Long.MIN_VALUE;
    private double low = Double.NEGATIVE_INFINITY;
    private double high = Double.POSITIVE_INFINITY;
    private double known;
    private double step;
    private double variance;
    private double volatility;
    private boolean overdue;
    private boolean staleAtItsHub;
    private boolean stale;

    public Signal(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** The terms of the formulas that are awake. Callers only read the list. */
    public List<Term> terms() {
        return terms;
    }

    /** Whether a limit rests on it in its {@linkplain Formula#sleep sleep}. */
    public boolean hasSleepers() {
        return !rising.isEmpty() || !falling.isEmpty();
    }

    /** Whether a formula has it as a term. */
    public boolean isUsed() {
        return !terms.isEmpty() || hasSleepers();
    }

    /** How far it may rise or fall from a value before a sleeping limit has to look again. */
    public double leeway(boolean up, double from) {
        return up ? rising.nearest() - from : falling.nearest() + from;
    }

    /** Has the sleeping limits that leave it least {@link #leeway} share out their reserves anew. */
    public void renewLeeway() {
        rising.renewNearest();
        falling.renewNearest();
    }

    public void wakeSleepers() {
        rising.wakeAll();
        falling.wakeAll();
    }

    /** The queries that name it, though a partial sum may stand in for it in some. Each adds and removes itself. */
    public Set<Formula.Listener> readers() {
        return readers;
    }

    public @Nullable Origin origin() {
        return origin;
    }

    public Tap tap() {
        return tap;
    }

    public boolean hasValue() {
        return value != null;
    }

    /** The last value heard; there must be one. */
    public Decimal value() {
        return Objects.requireNonNull(value);
    }

    /** The source's time of the last value heard. */
    public long timeMillis() {
        return timeMillis;
    }

    /** The aggregator's time of the last value heard. */
    public long heardAtMillis() {
        return heardAtMillis;
    }

    public void heardAt(long nowMillis) {
        heardAtMillis = nowMillis;
    }

    /** The usual size of a change, or zero if it is not known. */
    public double step() {
        return step;
    }

    /** Per second, or zero if it is not known. */
    public double variance() {
        return variance;
    }

    /** Whether it, or its whole source, has been silent past the deadline. */
    public boolean isStale() {
        return stale;
    }

    /** Whether nobody can be asked for it. */
    public boolean isSilent() {
        return stale || tap instanceof Tap.Lost;
    }

    public double at(Edge edge) {
        return edge.pick(low, known, high);
    }

    /** Null where there is no bound. */
    public @Nullable BigDecimal exactlyAt(Edge edge) {
        BigDecimal given = givenAt(edge);
        return given != null || value == null || Double.isInfinite(at(edge)) ? given : BigDecimal.valueOf(at(edge));
    }

    /** Whether it is known to have the value last heard. */
    boolean isExact() {
        return !stale && value != null && low == high && low == value.doubleValue();
    }

    /** The edge, if it is a number that was given: the last value, or an end of the range. */
    @Nullable
    BigDecimal givenAt(Edge edge) {
        if (value != null && stale && range != null && edge != Edge.KNOWN) {
            return edge == Edge.LOW
                    ? range.low().min(value.exact())
                    : range.high().max(value.exact());
        }
        return value != null && at(edge) == value.doubleValue() ? value.exact() : null;
    }

    /** Takes effect with the next value. What is not a finite size counts as unknown. */
    public void moves(double step, double variance) {
        this.step = step > 0 && Double.isFinite(step) ? step : 0;
        this.variance = variance > 0 && Double.isFinite(variance) ? variance : 0;
        volatility = Double.NaN;
    }

    public void hear(Decimal heard, long heardTimeMillis, Tap through, Timing timing) {
        boolean first = value == null || overdue;
        boolean rerouted = tap.getClass() != through.getClass();
        boolean foreseen = !first && !isSilent() && (low < high || heard.equals(value));
        double lowBefore = low;
        double highBefore = high;
        value = heard;
        timeMillis = heardTimeMillis;
        tap = through;
        overdue = false;
        bound();
        boolean surprise = !foreseen || low < lowBefore || high > highBefore;
        for (int i = 0; i < terms.size(); i++) {
            terms.get(i).heard(surprise, timing);
        }
        if (first || rerouted) {
            recast();
        }
    }

    public void tap(Tap through) {
        tap = through;
        recast();
    }

    /** Call when the tap's edges have changed. */
    public void refresh() {
        bound();
        for (int i = 0; i < terms.size(); i++) {
            terms.get(i).refresh();
        }
    }

    /** Makes this one signal stale, until it is next heard. */
    public void markOverdue() {
        overdue = true;
        recast();
    }

    /** The hub that relays it has found it stale, or no longer does. */
    public void staleAtItsHub(boolean nowStale) {
        if (staleAtItsHub != nowStale) {
            staleAtItsHub = nowStale;
            recast();
        }
    }

    public boolean isStaleAtItsHub() {
        return staleAtItsHub;
    }

    /** The follower needs every change, and is told whenever the value or its bounds may be about to change. */
    public void follow(@Nullable Consumer<Signal> latest) {
        follower = latest;
    }

    public boolean isFollowed() {
        return follower != null;
    }

    public void forget() {
        staleAtItsHub = false;
        value = null;
        tap = Tap.BLIND;
        overdue = false;
        moves(0, 0);
        recast();
    }

    public void belongTo(@Nullable Origin owner, @Nullable Range whileSilent) {
        origin = owner;
        range = whileSilent;
        recast();
    }

    /** Call when its source, or how that is heard, has changed. */
    public void recast() {
        refresh();
        readers.forEach(Formula.Listener::recast);
    }

    /** A band's share of a gap goes by this: the cube root of variance over step. */
    double volatility() {
        if (Double.isNaN(volatility)) {
            volatility = step == 0 ? 0 : Shares.cubeRoot(Math.min(variance / step, Double.MAX_VALUE));
        }
        return volatility;
    }

    Tripwires tripwires(boolean up) {
        return up ? rising : falling;
    }

    private void bound() {
        if (follower != null) {
            follower.accept(this);
        }
        stale = overdue || staleAtItsHub || (origin != null && origin.isStale());
        known = value == null ? 0 : value.doubleValue();
        if (value == null || (stale && range == null)) {
            low = Double.NEGATIVE_INFINITY;
            high = Double.POSITIVE_INFINITY;
        } else if (stale && range != null) {
            low = Math.min(range.low().doubleValue(), value.doubleValue());
            high = Math.max(range.high().doubleValue(), value.doubleValue());
        } else {
            low = tap.low(value.doubleValue());
            high = tap.high(value.doubleValue());
            known = known < low ? low : known > high ? high : known;
        }
        rising.follow(known, high);
        falling.follow(-known, -low);
        if (value == null || isSilent()) {
            wakeSleepers();
        } else {
            rising.trip();
            falling.trip();
        }
    }
}
