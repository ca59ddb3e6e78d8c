package kakt.traces.faults;

import kakt.engine.Event;

/**
 * An event on a server's queue.
 *
 * @param number its place among all that the queue has held
 * @param atMillis when it joined the queue, by the server's clock
 * @param version of the {@link Truth} when its sender spoke
 */
record Message(long number, long atMillis, int version, Event event) {
    /** The server's own events are held in its memory, and end with its process. */
    boolean isDurable() {
        return event instanceof Event.FrameArrived || event instanceof Event.Published;
    }
}
