package kakt.engine.source;

/** Running estimates of how a value moves, from its changes. It allocates nothing. */
public final class Motion {
    private static final int REMEMBERED_CHANGES = 20;
    private static final double LEAST_STEP_WEIGHT = 0.1;
    private static final double LEAST_MILLIS = 0.5;

    private double value = Double.NaN;
    private long changedAtMillis;
    private int changes;
    private double weight;
    private double stepWeight;
    private double step;
    private double square;
    private double millis;

    public void observe(double latest, long timeMillis) {
        observe(latest, timeMillis, 1);
    }

    /** Takes the move since the last observation for a random walk of so many steps. */
    void observe(double latest, long timeMillis, int steps) {
        if (latest == value) {
            return;
        }
        if (!Double.isNaN(value)) {
            if (changes < REMEMBERED_CHANGES) {
                weight = 1.0 / ++changes;
                stepWeight = Math.max(LEAST_STEP_WEIGHT, weight);
            }
            double move = Math.abs(latest - value);
            double took = (double) (timeMillis - changedAtMillis);
            if (steps > 1) {
                move /= Math.sqrt(steps);
                took /= steps;
            }
            step = step * (1 - stepWeight) + move * stepWeight;
            square = square * (1 - weight) + move * move * weight;
            millis = millis * (1 - weight) + took * weight;
        }
        value = latest;
        changedAtMillis = timeMillis;
    }

    /** The usual size of a change; zero before the first. */
    public double step() {
        return step;
    }

    /** Per second; zero before the first change. */
    public double variance() {
        return 1000 * square / Math.max(LEAST_MILLIS, millis);
    }
}
