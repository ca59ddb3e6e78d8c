package kakt.engine.cea;

import java.util.List;
import kakt.engine.feed.Polling;

/** PullCEA: after each answer, sets the item's time to refresh from its static and dynamic requirements. */
final class Refreshes {
    static final double LEAST_SECONDS = 1;
    private static final double MOST_SECONDS = 60;
    private static final double GROWTH = 2;

    private final List<Part> parts;
    private final Variant variant;

    Refreshes(List<Part> parts, Variant variant) {
        this.parts = parts;
        this.variant = variant;
    }

    void schedule(Part part, double gap) {
        if (part.signal().tap() instanceof Polling polling) {
            part.refreshSeconds = Math.max(LEAST_SECONDS, Math.min(MOST_SECONDS, seconds(part, gap)));
            polling.pollBy(polling.heardAtMillis() + Math.round(1000 * part.refreshSeconds));
        }
    }

    /** The paper's four cases. */
    private double seconds(Part part, double gap) {
        if (gap == 0) {
            return LEAST_SECONDS;
        }
        if (part.forecast.expectedChange() == 0 || recedes(part)) {
            return GROWTH * part.refreshSeconds;
        }
        return staticRequirement(part, gap) / part.forecast.expectedChange();
    }

    /** What the other items give up is shared among the rest in proportion to what they have. */
    private double staticRequirement(Part part, double gap) {
        double kept = 0;
        for (Part each : parts) {
            kept += each.equals(part) || !givesUp(each) ? each.fraction : 0;
        }
        return gap * part.fraction / kept / part.weight();
    }

    private boolean givesUp(Part part) {
        boolean slow = part.forecast.expectedChange() == 0 || part.refreshSeconds == MOST_SECONDS;
        return part.isPolled() && ((variant.sharesSlow() && slow) || (variant.sharesReceding() && recedes(part)));
    }

    private static boolean recedes(Part part) {
        return part.forecast.movedTwice(!part.term.nearIsUp());
    }
}
