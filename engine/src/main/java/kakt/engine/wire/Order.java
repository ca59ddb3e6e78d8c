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

    /** Only for {@link #START_OVER}, when the source's session is not known. */
    public static final long ANY_SESSION = 0;

    public static Order startOver(long session, long epoch) {
        return new Order(session, epoch, START_OVER, DEFAULT_BEAT_MILLIS, List.of(), List.of());
    }

    /** Whether a live source answers at once, which times the round trip. It always answers a session's first order. */
    public boolean wantsAnswer() {
        for (int i = 0; i < grants.size(); i++) {
            if (grants.get(i).reply()) {
                return true;
            }
        }
        return sequence == 1;
    }
}
