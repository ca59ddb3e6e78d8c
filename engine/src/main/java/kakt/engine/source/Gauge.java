package kakt.engine.source;

import kakt.engine.Decimal;
import kakt.engine.wire.BandRule;
import kakt.engine.wire.Report;
import kakt.engine.wire.Span;
import org.jspecify.annotations.Nullable;

/** A value at its source, with its band. */
abstract class Gauge {
    final String name;
    boolean touched;

    private final Motion motion = new Motion();
    private BandRule rule = BandRule.MUTE;
    private double low;
    private double high;
    private @Nullable Decimal reported;
    private long timeMillis;
    private int changes;

    Gauge(String name) {
        this.name = name;
    }

    abstract Decimal value();

    /** Whether the aggregator's bounds still hold. It allocates nothing where the answer is plainly yes. */
    abstract boolean isQuiet();

    final boolean isInside(double from, double to) {
        return low < from && to < high;
    }

    final boolean isOnEdge(double value) {
        return value == low || value == high;
    }

    /** Whether the value is one that the aggregator was told, and still expects. */
    final boolean isExpected(Decimal value) {
        return value.equals(reported) && low <= value.doubleValue() && value.doubleValue() <= high;
    }

    final boolean isNews() {
        return !value().equals(reported);
    }

    final Span band() {
        return new Span(low, high);
    }

    final void changed(double approximation, long atMillis, int times) {
        motion.observe(approximation, atMillis, times);
        timeMillis = atMillis;
        changes += Math.min(times, Integer.MAX_VALUE - changes);
    }

    final long timeMillis() {
        return timeMillis;
    }

    /** Until it is first reported, nothing is inside its band. */
    final void reset(boolean lockstep) {
        rule = BandRule.beforeAnyGrant(lockstep);
        reported = null;
        enter(new Span(0, 0));
    }

    final void obey(BandRule granted) {
        rule = granted;
        enter(granted.opening());
    }

    final Report report() {
        Decimal value = value();
        Report report = new Report(name, value, timeMillis, motion.step(), motion.variance(), changes);
        reported = value;
        changes = 0;
        enter(rule.around(value.doubleValue(), report.step()));
        return report;
    }

    private void enter(Span band) {
        low = band.low();
        high = band.high();
    }
}
