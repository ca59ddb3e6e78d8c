package kakt.server.queue;

/** The aggregator threw, so nothing came of the event, and a new aggregator has been built from the store. */
public final class EngineFault extends RuntimeException {
    public EngineFault(Throwable cause) {
        super("the aggregator failed on it with " + cause.getClass().getName() + "; see the server's log", cause);
    }
}
