package kakt.engine.turn;

import kakt.engine.query.Query;

/** Reckons the memory that queries and items take, so that one too many is refused before the heap runs out. */
public final class Room {
    public static final String FULL = "the server's heap has no room for more queries or items; give it a larger one";

    // As measured on servers that held 100,000 of each.
    private static final long BYTES_OF_A_QUERY = 1_800;
    private static final long BYTES_OF_A_TERM = 400;
    private static final long BYTES_OF_AN_ITEM = 2_500;

    private final long bytes;
    private long taken;

    Room(long bytes) {
        this.bytes = bytes;
    }

    /** Without its items, which it may share. */
    public static long of(Query query) {
        return BYTES_OF_A_QUERY + BYTES_OF_A_TERM * query.items().size();
    }

    /** A negative amount gives room back. */
    public void take(long queryBytes) {
        taken += queryBytes;
    }

    /** Whether that much more for queries would fit, beside so many items in all. */
    public boolean fits(long moreQueryBytes, long items) {
        return taken + moreQueryBytes + items * BYTES_OF_AN_ITEM <= bytes;
    }
}
