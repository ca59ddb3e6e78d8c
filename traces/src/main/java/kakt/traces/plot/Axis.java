package kakt.traces.plot;

import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;

/** One side of a chart. Its range follows from what the chart shows. */
public final class Axis {
    /** Chooses the range and the ticks for values from low to high. */
    private interface Ruler {
        Scale fit(double low, double high);
    }

    private final String label;
    private final boolean logarithmic;
    private final Ruler ruler;

    private Axis(String label, boolean logarithmic, Ruler ruler) {
        this.label = label;
        this.logarithmic = logarithmic;
        this.ruler = ruler;
    }

    public static Axis linear(String label) {
        return new Axis(label, false, NumberTicks::linear);
    }

    public static Axis log(String label) {
        return new Axis(label, true, NumberTicks::log);
    }

    /** For epoch milliseconds. */
    public static Axis time(ZoneId zone) {
        return new Axis("", false, (low, high) -> TimeTicks.fit((long) low, (long) Math.ceil(high), zone));
    }

    /** The first name stands at 0, the next at 1, and so on. */
    public static Axis categories(String label, List<String> names) {
        List<Scale.Tick> ticks = IntStream.range(0, names.size())
                .mapToObj(i -> new Scale.Tick(i, names.get(i)))
                .toList();
        return new Axis(label, false, (low, high) -> new Scale(-0.5, names.size() - 0.5, false, ticks));
    }

    /** The same axis, reaching at least to this value. */
    public Axis including(double value) {
        return new Axis(label, logarithmic, (low, high) -> ruler.fit(Math.min(low, value), Math.max(high, value)));
    }

    String label() {
        return label;
    }

    boolean shows(double value) {
        return Double.isFinite(value) && (!logarithmic || value > 0);
    }

    Scale fit(double low, double high) {
        return low <= high ? ruler.fit(low, high) : ruler.fit(1, 1);
    }
}
