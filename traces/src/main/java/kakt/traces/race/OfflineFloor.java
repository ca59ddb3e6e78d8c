package kakt.traces.race;

/**
 * A lower bound for exact protocols that keep a window at each source. Knowing the future, it keeps one set of windows
 * for as long as any set could last, and then pays a single message for the next.
 */
final class OfflineFloor extends Rival {
    private final double[] nearest = new double[size];

    OfflineFloor(Case raced) {
        super(raced);
    }

    @Override
    void start(long timeMs, double[] terms) {
        messages += size;
        renew(timeMs, terms);
    }

    @Override
    void step(long timeMs, double[] terms) {
        boolean held = holdsAt(sum(nearest));
        for (int i = 0; i < size; i++) {
            nearest[i] = toward() > 0 ? Math.max(nearest[i], terms[i]) : Math.min(nearest[i], terms[i]);
        }
        if (holdsAt(sum(nearest)) != held) {
            messages++;
            renew(timeMs, terms);
        }
    }

    private void renew(long timeMs, double[] terms) {
        believe(timeMs, sum(terms));
        System.arraycopy(terms, 0, nearest, 0, size);
    }
}
