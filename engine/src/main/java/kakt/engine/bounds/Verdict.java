package kakt.engine.bounds;

/** What the bounds prove of a condition. */
public enum Verdict {
    HOLDS,
    FAILS,
    DOUBT;

    public static Verdict of(boolean holds) {
        return holds ? HOLDS : FAILS;
    }
}
