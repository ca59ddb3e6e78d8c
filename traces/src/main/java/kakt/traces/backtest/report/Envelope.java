package kakt.traces.backtest.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kakt.traces.plot.Point;

/**
 * A history of any length in fixed memory: the lowest, highest and last value of each slot of time, so that no spike
 * is lost. When the slots run out, neighbours are merged. Times must not fall.
 */
final class Envelope {
    private final long[] lastMs;
    private final double[] low;
    private final double[] high;
    private final double[] last;
    private long originMs;
    private int widthBits;
    private int used;

    Envelope(int slots) {
        lastMs = new long[slots];
        low = new double[slots];
        high = new double[slots];
        last = new double[slots];
    }

    void add(long timeMs, double value) {
        originMs = used == 0 ? timeMs : originMs;
        while (used == lastMs.length && !sharesLastSlot(timeMs)) {
            widen();
        }
        put(timeMs, value, value, value);
    }

    double lowest() {
        return Arrays.stream(low, 0, used).min().orElseThrow();
    }

    double highest() {
        return Arrays.stream(high, 0, used).max().orElseThrow();
    }

    /** Each slot's last value. */
    List<Point> samples() {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < used; i++) {
            points.add(new Point((double) lastMs[i], last[i]));
        }
        return points;
    }

    /** Steps that touch each slot's extremes, and end at its last value. */
    List<Point> outline() {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < used; i++) {
            for (double extreme : new double[] {low[i], high[i]}) {
                if (extreme != last[i]) {
                    points.add(new Point((double) lastMs[i], extreme));
                }
            }
            points.add(new Point((double) lastMs[i], last[i]));
        }
        return points;
    }

    private boolean sharesLastSlot(long timeMs) {
        return used > 0 && (timeMs - originMs) >> widthBits == (lastMs[used - 1] - originMs) >> widthBits;
    }

    private void widen() {
        int before = used;
        widthBits++;
        used = 0;
        for (int i = 0; i < before; i++) {
            put(lastMs[i], low[i], high[i], last[i]);
        }
    }

    private void put(long timeMs, double lowest, double highest, double latest) {
        boolean shared = sharesLastSlot(timeMs);
        int slot = shared ? used - 1 : used++;
        low[slot] = shared ? Math.min(low[slot], lowest) : lowest;
        high[slot] = shared ? Math.max(high[slot], highest) : highest;
        last[slot] = latest;
        lastMs[slot] = timeMs;
    }
}
