package kakt.traces.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kakt.traces.plot.Series.Kind;

/** A chart, drawn as SVG that needs no script, font or other file. Later series lie on top. All text stays text. */
public final class Chart {
    private final String title;
    private final Axis x;
    private final Axis y;
    private final List<Series> series = new ArrayList<>();

    public Chart(String title, Axis x, Axis y) {
        this.title = title;
        this.x = x;
        this.y = y;
    }

    /** Straight lines between markers. */
    public Chart line(String name, List<Point> points) {
        return add(Kind.LINE, name, points);
    }

    /** Each value holds until the next point. */
    public Chart steps(String name, List<Point> points) {
        return add(Kind.STEPS, name, points);
    }

    /** Steps, filled down to zero. */
    public Chart area(String name, List<Point> points) {
        return add(Kind.AREA, name, points);
    }

    /** A bar for each of {@link Axis#categories}, beside those of the other series. */
    public Chart bars(String name, List<Double> values) {
        return add(
                Kind.BARS,
                name,
                IntStream.range(0, values.size())
                        .mapToObj(i -> new Point(i, values.get(i)))
                        .toList());
    }

    /** A dashed line across the chart. */
    public Chart rule(String name, double value) {
        return add(Kind.RULE, name, List.of(new Point(Double.NaN, value)));
    }

    /** Markers with no line, for events. */
    public Chart marks(String name, List<Point> points) {
        return add(Kind.MARKS, name, points);
    }

    /** Sets the colour of the series added last. */
    public Chart in(Colour colour) {
        Series last = series.get(series.size() - 1);
        series.set(series.size() - 1, new Series(last.kind(), last.name(), colour, last.points()));
        return this;
    }

    Markup draw() {
        return new Drawing(title, new Canvas(x, y, series), series).draw();
    }

    private Chart add(Kind kind, String name, List<Point> points) {
        List<Point> shown = points.stream()
                .filter(point -> y.shows(point.y()) && (kind == Kind.RULE || x.shows(point.x())))
                .toList();
        series.add(new Series(kind, name, Colour.inTurn(series.size()), shown));
        return this;
    }
}
