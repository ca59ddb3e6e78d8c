package kakt.engine.wire;

/**
 * The band that a source starts in, and how it renews the band by itself after each report. Both ends apply the same
 * rule to the same value, so a renewal costs no message. A codec treats it as {@link #NUMBERS} doubles.
 *
 * @param opening holds until the next report; it need not contain the value last reported
 * @param scaling sizes a renewed band by the distance that is left to a threshold
 * @param mostDown with {@code mostUp}, the widest that a renewed band may be on each side
 * @param pivots thresholds of the signal alone, which no renewed band may span
 */
public record BandRule(Span opening, Scaling scaling, double mostDown, double mostUp, Pivots pivots) {
    public static final int NUMBERS = 11;

    /** Nothing is reported. */
    public static final BandRule MUTE = fixed(0, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Bands of the same widths around each value. */
    public static BandRule fixed(double value, double down, double up) {
        return new BandRule(new Span(value - down, value + up), Scaling.NONE, down, up, Pivots.NONE);
    }

    /** Every change is reported. */
    public static BandRule streaming(double value) {
        return fixed(value, 0, 0);
    }

    /** A live source streams until it is told better. In lockstep its grant comes before anything can be missed. */
    public static BandRule beforeAnyGrant(boolean lockstep) {
        return lockstep ? MUTE : streaming(0);
    }

    public Span around(double value, double step) {
        if (mostDown == 0 && mostUp == 0) {
            return new Span(value, value);
        }
        Span capped = new Span(value - mostDown, value + mostUp);
        return pivots.cut(scaling.toThreshold() == 0 ? capped : capped.within(scaling.around(value, step)), value);
    }

    public BandRule openingAt(Span span) {
        return new BandRule(span, scaling, mostDown, mostUp, pivots);
    }

    public static BandRule of(double[] n) {
        Scaling scaling = new Scaling(n[2], n[3], n[4], n[5], n[6]);
        return new BandRule(new Span(n[0], n[1]), scaling, n[7], n[8], new Pivots(n[9], n[10]));
    }

    public double[] numbers() {
        return new double[] {
            opening.low(),
            opening.high(),
            scaling.anchor(),
            scaling.toThreshold(),
            scaling.near(),
            scaling.far(),
            scaling.leverage(),
            mostDown,
            mostUp,
            pivots.below(),
            pivots.above()
        };
    }
}
