package kakt.engine.wire;

/**
 * Sizes a band by the source's own estimate of the gap. The other signals are taken to move with this one, so the
 * estimate shrinks as it nears the threshold and grows as it leaves; past the threshold the band turns round.
 *
 * @param anchor the value at which the gap was as granted
 * @param toThreshold the gap in the signal's units, positive if the threshold lies above; zero for no scaling
 * @param near with {@code far}, the widths toward the threshold and away from it, as parts of the gap
 * @param leverage how much more the sum is expected to move than this signal
 */
public record Scaling(double anchor, double toThreshold, double near, double far, double leverage) {
    public static final Scaling NONE = new Scaling(0, 0, 0, 0, 0);

    private static final double LEVERAGE_TOWARD = 0.3;
    private static final double NEAR_LEVERAGE_AWAY = 2;
    private static final double GAP_BEYOND = 2.5;
    private static final double FAR_LESS_STEPS = 4;
    private static final double LEAST_STEPS = 0.7;

    /** A width that one step would pass saves nothing, and only makes the bounds vague. */
    public static double worthwhile(double width, double step) {
        return width > LEAST_STEPS * step ? width : 0;
    }

    /** The band around a value whose usual change is the step. */
    public Span around(double value, double step) {
        if (toThreshold == 0) {
            return Span.ALL;
        }
        boolean up = toThreshold > 0;
        double away = up ? anchor - value : value - anchor;
        double shift = away * leverage * (away > 0 ? 1 : LEVERAGE_TOWARD);
        double farGap = Math.abs(toThreshold) + shift;
        double nearGap = Math.abs(toThreshold) + shift * (away > 0 ? NEAR_LEVERAGE_AWAY : 1);
        if (farGap < 0) {
            up = !up;
            farGap *= -GAP_BEYOND;
            nearGap = farGap;
        }
        double nearWidth = worthwhile(near * nearGap, step);
        double farWidth = far * farGap - FAR_LESS_STEPS * step;
        return Span.lopsided(value, up, nearWidth, farWidth > nearWidth ? farWidth : nearWidth);
    }
}
