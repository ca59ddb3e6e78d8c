package kakt.engine.wire;

/**
 * Up to two values at which a signal crosses a limit all by itself. A band ends just short of each, on whichever side
 * the signal is, so a crossing costs one message and nothing else costs any. An infinity stands for none.
 */
public record Pivots(double below, double above) {
    public static final Pivots NONE = new Pivots(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Far more than the rounding of a pivot. A signal that is closer than this reports each change. */
    private static final double MARGIN = 1e-13;

    /** Keeps the nearest pivot on each side of the value. */
    public Pivots with(double pivot, double value) {
        return pivot < value ? new Pivots(Math.max(below, pivot), above) : new Pivots(below, Math.min(above, pivot));
    }

    /** What is left of a band around the value. */
    Span cut(Span band, double value) {
        return cutAt(above, cutAt(below, band, value), value);
    }

    private static Span cutAt(double pivot, Span band, double value) {
        return Double.isInfinite(pivot) ? band : band.within(side(pivot, value));
    }

    private static Span side(double pivot, double value) {
        double margin = MARGIN * Math.abs(pivot) + 1e-200;
        if (value < pivot - margin) {
            return new Span(Double.NEGATIVE_INFINITY, pivot - margin);
        }
        return value > pivot + margin ? new Span(pivot + margin, Double.POSITIVE_INFINITY) : new Span(value, value);
    }
}
