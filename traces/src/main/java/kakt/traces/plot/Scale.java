package kakt.traces.plot;

import java.util.List;

/** An axis fitted to its values. */
record Scale(double low, double high, boolean logarithmic, List<Tick> ticks) {
    record Tick(double value, String label) {}

    /** From 0 at the low end to 1 at the high end; what lies outside is put at the end. */
    double fraction(double value) {
        double inside = Math.max(low, Math.min(high, value));
        return logarithmic ? Math.log(inside / low) / Math.log(high / low) : (inside - low) / (high - low);
    }
}
