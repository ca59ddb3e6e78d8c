package kakt.engine.query;

/** How much an aggregator takes on. Only what is added is checked, so a store that holds more still opens. */
public final class Limits {
    public static final int MOST_QUERIES = 1_000_000;
    public static final int MOST_ITEMS_OF_A_QUERY = 1_000_000;
    public static final int MOST_SOURCES = 100_000;

    private Limits() {}
}
