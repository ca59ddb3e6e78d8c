package kakt.traces.plot;

import java.util.List;

/** One thing that a chart shows, with its entry in the legend. */
record Series(Kind kind, String name, Colour colour, List<Point> points) {
    enum Kind {
        LINE,
        STEPS,
        AREA,
        BARS,
        RULE,
        MARKS;

        boolean standsOnZero() {
            return this == AREA || this == BARS;
        }
    }
}
