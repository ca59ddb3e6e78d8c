package kakt.engine.source;

import kakt.engine.Decimal;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import org.jspecify.annotations.Nullable;

/**
 * A source's side of the protocol. Not thread-safe. Send every frame that it returns, in order. While cut off,
 * keep calling {@code update}, drop the frames, and call {@link #startOver} once connected and subscribed again.
 */
public final class SourceAgent {
    /** @param session higher than any that this source has used; the time in microseconds will do */
    public SourceAgent(long session, boolean lockstep) {}

    /** Notes a value, to be judged by {@link #land}. Allocates nothing for a known item; refuses what Decimal does. */
    public void update(String item, double value, long timeMillis) {}

    public void update(String item, Decimal value, long timeMillis) {}

    /** Lands the updates since the last call together. Returns null, allocating nothing, if all are inside their bands. */
    public @Nullable Frame land() {
        return null;
    }

    /** Applies an order, or ignores one meant for another session. Not between {@code update} and {@code land}. */
    public @Nullable Frame obey(Order order) {
        return null;
    }

    /** Forgets every band and begins a new session. The frame holds every value, or is a beat if there is none. */
    public Frame startOver() {
        throw new UnsupportedOperationException();
    }

    /** The frame to send when none has been sent for {@link #beatMillis()}, which an order may change. */
    public Frame beat() {
        throw new UnsupportedOperationException();
    }

    public long beatMillis() {
        return Order.DEFAULT_BEAT_MILLIS;
    }

    /** The last frame: every value that the aggregator does not have. */
    public Frame close() {
        throw new UnsupportedOperationException();
    }
}
