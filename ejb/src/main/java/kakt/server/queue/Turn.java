package kakt.server.queue;

import kakt.engine.Event;
import kakt.engine.Glance;
import kakt.engine.Outcome;
import kakt.engine.status.NetworkStatus;

/** The aggregator, as seen by whoever's message has reached the head of the updates queue. Do not keep it. */
public interface Turn {
    /**
     * Gives the event to the aggregator. When this returns, its outcome is committed and under way.
     *
     * @throws EngineFault if the aggregator failed on it
     */
    Outcome accept(Event event);

    /** How long the message waited in the queue. */
    long lagMillis();

    Glance glance();

    NetworkStatus network();
}
