package kakt.engine.bounds;

/** What a query needs to know of a source. */
public interface Origin {
    /** Whose clock a source's values follow. */
    enum Pace {
        LIVE,
        REPLAY,
        LOCKSTEP
    }

    String name();

    boolean isStale();

    Pace pace();

    /** Whether it is a hub that passes on the updates of several sources, and so may split those made together. */
    boolean isRelay();

    /** The bound on how long its messages are under way. */
    long delayMillis();

    /** When a silence that began at the given time has lasted too long. */
    long deadlineMillis(long silentSinceMillis);
}
