package kakt.engine.feed;

/**
 * Notices a value that goes to and fro within a few of its steps, as a random walk never does for long. Such a value
 * stays in a window that a walk would leave at once. It allocates nothing.
 */
final class Swing {
    private static final int WIDEST_IN_STEPS = 3;
    private static final int UPDATES_THAT_SHOW_IT = 50;
    private static final double MARGIN = 0.05;

    private double least = Double.NaN;
    private double most = Double.NaN;
    private int updates;

    void observe(double value, double step) {
        if (least <= value && value <= most) {
            updates = Math.min(updates + 1, UPDATES_THAT_SHOW_IT);
            return;
        }
        boolean near = Math.max(most, value) - Math.min(least, value) <= WIDEST_IN_STEPS * step;
        least = near ? Math.min(least, value) : value;
        most = near ? Math.max(most, value) : value;
        updates = 0;
    }

    boolean isSteadyAround(double value) {
        return updates == UPDATES_THAT_SHOW_IT && low() < value && value < high();
    }

    double low() {
        return least - MARGIN * (most - least);
    }

    double high() {
        return most + MARGIN * (most - least);
    }
}
