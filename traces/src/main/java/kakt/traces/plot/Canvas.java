package kakt.traces.plot;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The rectangle between a chart's axes: turns values into pixels, and draws the grid. */
final class Canvas {
    static final double WIDTH = 880;
    static final double LEFT = 104;
    static final double RIGHT = WIDTH - 36;
    static final double TOP = 40;
    static final double BOTTOM = 280;

    private final Axis xAxis;
    private final Axis yAxis;
    private final Scale xScale;
    private final Scale yScale;

    Canvas(Axis xAxis, Axis yAxis, List<Series> series) {
        this.xAxis = xAxis;
        this.yAxis = yAxis;
        boolean fromZero =
                yAxis.shows(0) && series.stream().anyMatch(each -> each.kind().standsOnZero());
        xScale = fit(xAxis, series, Point::x);
        yScale = fit(fromZero ? yAxis.including(0) : yAxis, series, Point::y);
    }

    double x(double value) {
        return LEFT + (RIGHT - LEFT) * xScale.fraction(value);
    }

    double y(double value) {
        return BOTTOM - (BOTTOM - TOP) * yScale.fraction(value);
    }

    /** Where the labels under the rectangle end. */
    double foot() {
        return BOTTOM + (xAxis.label().isEmpty() ? 22 : 42);
    }

    void drawAxes(Markup out) {
        for (Scale.Tick tick : yScale.ticks()) {
            double y = y(tick.value());
            out.add("<path class='grid' d='M{} {}H{}'/>", LEFT, y, RIGHT);
            out.add("<text x='{}' y='{}' text-anchor='end'>{}</text>", LEFT - 8, y + 4, tick.label());
        }
        for (Scale.Tick tick : xScale.ticks()) {
            out.add("<path class='axis' d='M{} {}v5'/>", x(tick.value()), BOTTOM);
            centred(out, x(tick.value()), BOTTOM + 19, tick.label());
        }
        out.add("<path class='axis' d='M{} {}H{}'/>", LEFT, BOTTOM, RIGHT);
        centred(out, (LEFT + RIGHT) / 2, foot() - 3, xAxis.label());
        centred(out.add("<g transform='rotate(-90)'>"), -(TOP + BOTTOM) / 2, 20, yAxis.label());
        out.add("</g>\n");
    }

    private static void centred(Markup out, double x, double y, String text) {
        out.add("<text x='{}' y='{}' text-anchor='middle'>{}</text>", x, y, text);
    }

    private static Scale fit(Axis axis, List<Series> series, ToDoubleFunction<Point> coordinate) {
        DoubleSummaryStatistics values = series.stream()
                .flatMap(each -> each.points().stream())
                .mapToDouble(coordinate)
                .filter(axis::shows)
                .summaryStatistics();
        return axis.fit(values.getMin(), values.getMax());
    }
}
