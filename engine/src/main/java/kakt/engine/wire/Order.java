package kakt.engine.wire;

import java.util.List;

/**
 * What the aggregator tells one session of a source.
 *
 * @param sequence counts the orders to this session from 1, and is the version of the grants inside;
 *     {@link #START_OVER} asks the source to begin a new session
 * @param beatMillis the longest that the source may stay silent
 * @param partials sums that the source keeps from now on, to which grants may refer
 */
public record Order(
        long session, long epoch, long sequence, long beatMillis, List<Partial> partials, List<Grant> grants) {

    public static final long START_OVER = 0;
    public static final long DEFAULT_BEAT_MILLIS = 30_000;
}
