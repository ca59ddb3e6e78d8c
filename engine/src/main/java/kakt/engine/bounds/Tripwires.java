package kakt.engine.bounds;

import java.util.Arrays;

/**
 * How far a signal may go in one direction before a {@link Slumber} must look again. Positions grow in that direction,
 * so those of a fall are negated values. The wires lie in arrays, since many a report scans them all.
 */
final class Tripwires {
    private static final double[] NO_POSITIONS = {};
    private static final Slumber[] NO_OWNERS = {};
    private static final int[] NO_TERMS = {};

    private double[] positions = NO_POSITIONS;
    private Slumber[] owners = NO_OWNERS;
    private int[] terms = NO_TERMS;
    private int size;
    private double nearest = Double.POSITIVE_INFINITY;
    private double known;
    private double edge;

    boolean isEmpty() {
        return size == 0;
    }

    /** No wire is nearer, though the one that was here may have moved away. */
    double nearest() {
        return nearest;
    }

    double known() {
        return known;
    }

    /** The furthest that the signal can be now. */
    double edge() {
        return edge;
    }

    /** Adds a wire that is yet to be placed, for the owner's term of that number, and returns its slot. */
    int add(Slumber owner, int term) {
        if (size == positions.length) {
            positions = Arrays.copyOf(positions, 4 + 2 * size);
            owners = Arrays.copyOf(owners, positions.length);
            terms = Arrays.copyOf(terms, positions.length);
        }
        positions[size] = Double.POSITIVE_INFINITY;
        owners[size] = owner;
        terms[size] = term;
        return size++;
    }

    void place(int slot, double beyondEdge) {
        double position = edge + beyondEdge;
        positions[slot] = position;
        if (position < nearest) {
            nearest = position;
        }
    }

    void remove(int slot) {
        size--;
        if (slot < size) {
            positions[slot] = positions[size];
            owners[slot] = owners[size];
            terms[slot] = terms[size];
            owners[slot].moved(terms[slot], slot);
        }
    }

    /** Call {@link #trip} once both directions have followed. */
    void follow(double latestKnown, double latestEdge) {
        known = latestKnown;
        edge = latestEdge;
    }

    /** Tells the owner of each wire that the edge has reached, which then moves the wire or takes it away. */
    void trip() {
        if (edge < nearest) {
            return;
        }
        double least = Double.POSITIVE_INFINITY;
        nearest = Double.POSITIVE_INFINITY;
        for (int slot = size - 1; slot >= 0; slot--) {
            double position = positions[slot];
            if (position <= edge) {
                owners[slot].spread();
            } else if (position < least) {
                least = position;
            }
        }
        nearest = Math.min(nearest, least);
    }

    /** The nearest wire may have been placed when its owner had less to spare. */
    void renewNearest() {
        if (size > 0) {
            owners[nearestSlot()].spread();
        }
        nearest = size > 0 ? positions[nearestSlot()] : Double.POSITIVE_INFINITY;
    }

    void wakeAll() {
        while (size > 0) {
            owners[size - 1].wake();
        }
        nearest = Double.POSITIVE_INFINITY;
    }

    private int nearestSlot() {
        int least = 0;
        for (int slot = 1; slot < size; slot++) {
            least = positions[slot] < positions[least] ? slot : least;
        }
        return least;
    }
}
