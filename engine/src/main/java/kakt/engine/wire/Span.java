package kakt.engine.wire;

/** The edges of a band. A source is quiet strictly between them, and on an edge only at the value it last reported. */
public record Span(double low, double high) {
    public static final Span ALL = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** A band whose near edge is the upper one or the lower. */
    public static Span lopsided(double centre, boolean nearIsUp, double near, double far) {
        return new Span(centre - (nearIsUp ? far : near), centre + (nearIsUp ? near : far));
    }

    public Span within(Span other) {
        return new Span(Math.max(low, other.low), Math.min(high, other.high));
    }

    public Span hull(Span other) {
        return new Span(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** How far the upper or the lower edge lies beyond a value. */
    public double room(boolean up, double from) {
        return up ? high - from : from - low;
    }

    public double clamp(double value) {
        return Math.max(low, Math.min(high, value));
    }

    public boolean isPoint() {
        return !(low < high);
    }
}
