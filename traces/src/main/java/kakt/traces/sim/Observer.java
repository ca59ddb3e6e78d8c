package kakt.traces.sim;

import kakt.engine.Outcome;
import kakt.engine.alert.Alert;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;

/** Sees all that passes over a {@link Simulation}'s network. Times are virtual. */
public interface Observer {
    /** The time is that of the announcement, which under delay is later than the alert's own. */
    default void alert(long atMs, Alert alert) {}

    default void frame(long atMs, Frame frame) {}

    default void order(long atMs, Order order) {}

    /** A request and its answer. */
    default void poll(long atMs, Outcome.PollRequest request) {}

    /** The beats that a source would have sent during a silence that has just ended. */
    default void beats(long atMs, long count) {}
}
