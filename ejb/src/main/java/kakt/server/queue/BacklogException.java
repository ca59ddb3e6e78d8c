package kakt.server.queue;

import java.time.Duration;

/** A request did not get its turn in time. It was withdrawn, and will not be carried out later. */
public final class BacklogException extends RuntimeException {
    BacklogException(Duration waited) {
        super("a backlog kept the request waiting for " + waited.toSeconds() + " seconds; it was not carried out");
    }
}
