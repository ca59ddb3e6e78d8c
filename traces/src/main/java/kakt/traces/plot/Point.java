package kakt.traces.plot;

/** A point in a chart's own units. One that an axis cannot show, such as zero on a log axis, is left out. */
public record Point(double x, double y) {}
