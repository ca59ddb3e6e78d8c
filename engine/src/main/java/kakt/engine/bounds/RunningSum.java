package kakt.engine.bounds;

/** A sum of products in doubles, kept up term by term, with a bound on its distance from the decimal sum. */
public final class RunningSum {
    /** Covers the rounding of a weight, a value, their product and the addition, twice over. */
    private static final double ROUNDING = 4 * Math.ulp(1.0);

    /** Larger terms count as infinite, so that finite ones cannot overflow. */
    private static final double HUGE = 1e290;

    private double sum;
    private double error;
    private int aboveAll;
    private int belowAll;

    public void clear() {
        sum = 0;
        error = Double.MIN_NORMAL;
        aboveAll = 0;
        belowAll = 0;
    }

    public void add(double term) {
        count(term, 1);
    }

    public void replace(double term, double by) {
        count(term, -1);
        count(by, 1);
    }

    /** Positive infinity outweighs negative. */
    public double value() {
        if (aboveAll > 0) {
            return Double.POSITIVE_INFINITY;
        }
        return belowAll > 0 ? Double.NEGATIVE_INFINITY : sum;
    }

    /** Grows with every change, until the sum is cleared and added up afresh. */
    public double error() {
        return error;
    }

    private void count(double term, int times) {
        if (term > HUGE) {
            aboveAll += times;
        } else if (term < -HUGE) {
            belowAll += times;
        } else {
            sum += times * term;
            error += ROUNDING * (Math.abs(term) + Math.abs(sum));
        }
    }
}
