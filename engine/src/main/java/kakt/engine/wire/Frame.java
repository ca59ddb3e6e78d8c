package kakt.engine.wire;

import java.util.List;

/**
 * What a source says. Its reports land together. One message may carry several frames, in order;
 * the transport, never the frame, says which source sent it.
 *
 * @param session rises each time the source starts afresh
 * @param sequence counts the session's frames from 1; the first holds every value that the source has
 * @param epoch of the aggregator whose orders the source obeys, or 0 before the first order
 * @param applied the sequence number of the last order in force, or 0
 * @param lockstep the source is part of a lockstep run: after an item's first report it awaits a grant
 */
public record Frame(
        Kind kind, long session, long sequence, long epoch, long applied, boolean lockstep, List<Report> reports) {

    public enum Kind {
        /** Values left their bands, or an order asked for them. */
        REPORTS,
        /** Nothing to report; the source is alive. */
        BEAT,
        /** The source is leaving: its items stay at the values last reported, here or before. */
        CLOSING
    }
}
