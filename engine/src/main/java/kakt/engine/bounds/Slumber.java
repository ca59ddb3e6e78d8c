package kakt.engine.bounds;

import java.util.List;

/**
 * Keeps a sleeping limit certain. Each signal has a {@linkplain Tripwires tripwire} toward the threshold, and the sum
 * stays on its side even with every signal at its wire. When one is reached, what is left of the reserve is spread anew.
 */
final class Slumber {
    /** The rest of the reserve is left for the rounding of the wires. */
    private static final double SPREAD = 0.99;

    /** With less of its gap in reserve a limit is awake, so that its bands can follow that gap. */
    private static final double LEAST_RESERVE = 0.5;

    private static final double ROUNDING = 1000 * Math.ulp(1.0);

    private final Formula formula;
    private final double threshold;
    private final Tripwires[] wires;
    private final double[] weights;
    private final double[] leeways;
    private final int[] slots;

    /** For the side that the limit leans to now. */
    Slumber(Limit limit) {
        List<Term> terms = limit.terms();
        formula = limit.formula();
        threshold = limit.leansToHold() ? -limit.threshold() : limit.threshold();
        wires = new Tripwires[terms.size()];
        weights = new double[wires.length];
        leeways = new double[wires.length];
        slots = new int[wires.length];
        double parts = 0;
        for (int i = 0; i < wires.length; i++) {
            wires[i] = terms.get(i).signal().tripwires(terms.get(i).nearIsUp());
            weights[i] = Math.abs(terms.get(i).weight());
            leeways[i] = terms.get(i).part();
            parts += leeways[i];
        }
        for (int i = 0; i < wires.length; i++) {
            leeways[i] = weights[i] == 0 ? Double.POSITIVE_INFINITY : SPREAD * leeways[i] / (parts * weights[i]);
        }
    }

    static boolean isEnough(double reserve, double gap) {
        return reserve > LEAST_RESERVE * gap;
    }

    /** Whether it can {@link #begin}. */
    boolean hasReserve() {
        return reserve() > 0;
    }

    void begin() {
        for (int i = 0; i < wires.length; i++) {
            slots[i] = wires[i].add(this, i);
        }
        spread();
    }

    void end() {
        for (int i = 0; i < wires.length; i++) {
            wires[i].remove(slots[i]);
        }
    }

    void moved(int term, int slot) {
        slots[term] = slot;
    }

    void spread() {
        double reserve = reserve();
        if (reserve > 0) {
            for (int i = 0; i < wires.length; i++) {
                wires[i].place(slots[i], reserve * leeways[i]);
            }
        } else {
            wake();
        }
    }

    void wake() {
        formula.wake();
    }

    /** Zero if it is too little to sleep on, or rounding could be much of it. */
    private double reserve() {
        double gap = threshold;
        double reserve = threshold;
        double size = Math.abs(threshold);
        for (int i = 0; i < wires.length; i++) {
            double taken = weights[i] * wires[i].edge();
            gap -= weights[i] * wires[i].known();
            reserve -= taken;
            size += Math.abs(taken);
        }
        return reserve > ROUNDING * size && isEnough(reserve, gap) ? reserve : 0;
    }
}
