package kakt.engine.watch;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Origin.Pace;
import kakt.engine.bounds.Signal;

/**
 * The sources of one query's items.
 *
 * @param pace the strictest among them
 */
record Sources(List<Origin> origins, Pace pace) {
    static final Sources NONE = new Sources(List.of(), Pace.LIVE);

    static Sources of(Collection<Signal> items) {
        Set<Origin> origins = new LinkedHashSet<>();
        Pace pace = Pace.LIVE;
        for (Signal item : items) {
            Origin origin = item.origin();
            if (origin != null && origins.add(origin) && origin.pace().compareTo(pace) > 0) {
                pace = origin.pace();
            }
        }
        return new Sources(List.copyOf(origins), pace);
    }

    boolean isLockstep() {
        return pace == Pace.LOCKSTEP;
    }

    boolean isLive() {
        return pace == Pace.LIVE;
    }

    /** Whether the times on all updates come from one clock. */
    boolean shareAClock() {
        return isOne() || !isLive();
    }

    private boolean isOne() {
        return origins.size() == 1 && !origins.get(0).isRelay();
    }

    /** How long an update can be behind another that was made with it. */
    long holdMillis() {
        long longest = 0;
        if (!isOne() && !isLockstep()) {
            for (Origin origin : origins) {
                longest = Math.max(longest, origin.delayMillis());
            }
        }
        return longest;
    }
}
