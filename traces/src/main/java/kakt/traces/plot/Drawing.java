package kakt.traces.plot;

import java.util.List;
import kakt.traces.plot.Series.Kind;

/** Writes one chart's series and legend. Markers differ in shape too, so that colour is not all that tells them apart. */
final class Drawing {
    private static final List<String> MARKERS = List.of(
            "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z",
            "m-3-3h6v6h-6z",
            "m0-4.5l4.5 8h-9z",
            "m0-4.5l4.5 4.5l-4.5 4.5l-4.5-4.5z",
            "m0 4.5l4.5-8h-9z");
    private static final double BARS_FILL = 0.8;
    private static final double LETTER_WIDTH = 6.8;
    private static final double KEY_WIDTH = 28;
    private static final double ROW_HEIGHT = 20;

    private final String title;
    private final Canvas canvas;
    private final List<Series> series;
    private final Markup body = new Markup();

    Drawing(String title, Canvas canvas, List<Series> series) {
        this.title = title;
        this.canvas = canvas;
        this.series = series;
    }

    Markup draw() {
        body.add("<text class='title' x='{}' y='22'>{}</text>\n", Canvas.LEFT, title);
        canvas.drawAxes(body);
        for (int i = 0; i < series.size(); i++) {
            body.add("<g class='{}'>", series.get(i).colour().styleClass());
            draw(i);
            body.add("</g>\n");
        }
        double height = drawLegend() + 12;
        return new Markup()
                .add("<svg xmlns='http://www.w3.org/2000/svg' class='chart' role='img' aria-label='{}'", title)
                .add(" viewBox='0 0 {} {}'>\n", Canvas.WIDTH, height)
                .add("<rect class='paper' width='100%' height='100%' rx='8'/>{}</svg>\n", body);
    }

    private void draw(int index) {
        List<Point> points = series.get(index).points();
        if (points.isEmpty()) {
            return;
        }
        switch (series.get(index).kind()) {
            case LINE -> {
                body.add("<path class='line' d='{}'/>", path(points, "L{} {}"));
                points.forEach(point -> drawMarker(index, point));
            }
            case STEPS -> body.add("<path class='steps' d='{}'/>", path(points, "H{}V{}"));
            case AREA ->
                body.add(
                        "<path class='area' d='{}V{}H{}z'/>",
                        path(points, "H{}V{}"),
                        canvas.y(0),
                        canvas.x(points.get(0).x()));
            case BARS -> points.forEach(point -> drawBar(index, point));
            case RULE ->
                body.add(
                        "<path class='rule' d='M{} {}H{}'/>",
                        Canvas.LEFT,
                        canvas.y(points.get(0).y()),
                        Canvas.RIGHT);
            case MARKS -> points.forEach(point -> drawMarker(index, point));
        }
    }

    private Markup path(List<Point> points, String segment) {
        Markup path = new Markup();
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            path.add(i == 0 ? "M{} {}" : segment, canvas.x(point.x()), canvas.y(point.y()));
        }
        return path;
    }

    private void drawMarker(int index, Point point) {
        drawShape(index, point, marker(index, canvas.x(point.x()), canvas.y(point.y())));
    }

    private void drawBar(int index, Point point) {
        double share = BARS_FILL / countBefore(series.size(), Kind.BARS);
        double left = point.x() - BARS_FILL / 2 + share * countBefore(index, Kind.BARS);
        Markup outline = new Markup()
                .add("M{} {}V{}", canvas.x(left), canvas.y(0), canvas.y(point.y()))
                .add("H{}V{}z", canvas.x(left + share) - 1, canvas.y(0));
        drawShape(index, point, outline);
    }

    private void drawShape(int index, Point point, Markup outline) {
        body.add(
                "<path d='{}'><title>{}: {}</title></path>",
                outline,
                series.get(index).name(),
                NumberTicks.text(point.y()));
    }

    private int countBefore(int index, Kind kind) {
        return (int)
                series.stream().limit(index).filter(each -> each.kind() == kind).count();
    }

    /** Returns where the legend ends. */
    private double drawLegend() {
        double x = Canvas.LEFT;
        double y = canvas.foot() + ROW_HEIGHT;
        for (int i = 0; i < series.size(); i++) {
            Series each = series.get(i);
            double width = 1.6 * KEY_WIDTH + LETTER_WIDTH * each.name().length();
            if (x > Canvas.LEFT && x + width > Canvas.WIDTH) {
                x = Canvas.LEFT;
                y += ROW_HEIGHT;
            }
            body.add("<g class='{}'>{}</g>", each.colour().styleClass(), key(i, x, y - 4));
            body.add("<text x='{}' y='{}'>{}</text>\n", x + KEY_WIDTH, y, each.name());
            x += width;
        }
        return y;
    }

    private Markup key(int index, double x, double y) {
        Markup key = new Markup();
        return switch (series.get(index).kind()) {
            case LINE -> key.add("<path class='line' d='M{} {}h22'/><path d='{}'/>", x, y, marker(index, x + 11, y));
            case STEPS -> key.add("<path class='line' d='M{} {}h22'/>", x, y);
            case RULE -> key.add("<path class='rule' d='M{} {}h22'/>", x, y);
            case AREA -> key.add("<path class='area' d='M{} {}h22v10h-22z'/>", x, y - 5);
            case BARS -> key.add("<path d='M{} {}h22v10h-22z'/>", x, y - 5);
            case MARKS -> key.add("<path d='{}'/>", marker(index, x + 11, y));
        };
    }

    private Markup marker(int index, double x, double y) {
        int turn = countBefore(index, series.get(index).kind());
        return new Markup().add("M{} {}{}", x, y, MARKERS.get(turn % MARKERS.size()));
    }
}
