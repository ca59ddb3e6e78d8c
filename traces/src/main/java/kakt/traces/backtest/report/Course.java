package kakt.traces.backtest.report;

import java.util.ArrayList;
import java.util.List;
import kakt.engine.alert.Alert;
import kakt.engine.query.Query;
import kakt.traces.plot.Axis;
import kakt.traces.plot.Chart;
import kakt.traces.plot.Colour;
import kakt.traces.plot.Point;

/** What became of one query: its value, and its alerts. */
final class Course {
    private static final int SLOTS_PER_MARK = 8;

    private final Query query;
    private final Reading reading;
    private final Envelope values;
    private final Envelope firings;
    private final Envelope resolutions;
    private boolean touched;

    Course(Query query, int slots) {
        this.query = query;
        reading = new Reading(query);
        values = new Envelope(slots);
        firings = new Envelope(slots / SLOTS_PER_MARK);
        resolutions = new Envelope(slots / SLOTS_PER_MARK);
    }

    Query query() {
        return query;
    }

    Envelope values() {
        return values;
    }

    /** Returns true for the first update since it last landed. */
    boolean update(int item, double value) {
        reading.set(item, value);
        boolean first = !touched;
        touched = true;
        return first;
    }

    void land(long timeMs) {
        touched = false;
        double value = reading.value();
        if (!Double.isNaN(value)) {
            values.add(timeMs, value);
        }
    }

    /** Marks it on the threshold that was crossed. */
    void mark(long atMs, Alert alert) {
        if (alert.state() == Alert.State.FIRING) {
            firings.add(atMs, alert.threshold().doubleValue());
        } else if (alert.state() == Alert.State.RESOLVED) {
            resolutions.add(atMs, alert.threshold().doubleValue());
        }
    }

    List<Point> steps(long endMs) {
        List<Point> outline = new ArrayList<>(values.outline());
        outline.add(new Point((double) endMs, reading.value()));
        return outline;
    }

    Chart chart(Axis time, long endMs) {
        Chart chart = new Chart(query.name() + ": " + query.whenText(), time, Axis.linear(""));
        chart.steps(query.aggregate().toString(), steps(endMs)).in(Colour.BLUE);
        chart.rule("threshold", query.when().threshold().doubleValue()).in(Colour.RED);
        if (query.clear() != null) {
            chart.rule("clear", query.clear().doubleValue()).in(Colour.GREEN);
        }
        chart.marks("resolved", resolutions.samples()).in(Colour.GREEN);
        return chart.marks("firing", firings.samples()).in(Colour.RED);
    }
}
