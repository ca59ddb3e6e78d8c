package kakt.web.dashboard.live;

import java.util.function.Function;
import kakt.engine.Glance;

/** What one open page shows. All its work but the look itself is done outside the aggregator's turn. */
interface View<T> {
    /** Chooses what to look at. */
    Function<Glance, T> look(Census census);

    /** Makes a frame's body of what was seen. Every body reaches the page, so it may build on the one before. */
    Object present(T seen, long asOfMillis);
}
