package kakt.engine.bus;

import java.util.List;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;

/** The talk between a hub that watches items and the hub that holds them, which acts as their source. */
public sealed interface Letter {
    /**
     * Starts or renews a standing sub-query; no items end it.
     *
     * @param epoch of the aggregator that asks
     */
    record Want(long epoch, List<String> items) implements Letter {
        /** The same in every process. */
        public int digest() {
            return 31 * Long.hashCode(epoch) + items.hashCode();
        }
    }

    record Command(Order order) implements Letter {}

    /**
     * What the holder says as a source.
     *
     * @param digest of the {@link Want} that it serves
     * @param silent the items that are stale at the holder
     * @param lagMillis how long an update can take to get from its source into a frame
     */
    record News(Frame frame, int digest, List<String> silent, long lagMillis) implements Letter {}

    /** The holder has started afresh, and knows of no standing sub-query. */
    record Hello() implements Letter {}
}
