package kakt.database;

import java.sql.Connection;
import java.sql.SQLException;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;

/**
 * H2 appends a chunk to its file for each commit, and reuses its room only when no page in it is live. The thread that
 * moves stray pages out is the one that delays writes, which Kakt turns off, and no SQL does its job while the database
 * is open. Left alone, the file grows by about twenty times the size of each alert.
 */
public final class H2File {
    private static final int WANTED_FILL_PERCENT = 80;
    private static final int MOST_MOVED_BYTES = 2 << 20;

    private H2File() {}

    /** Empties the sparsest chunks. Commits wait meanwhile, so it does a bounded amount and is to be called often. */
    public static void compact(Connection connection) throws SQLException {
        var session = (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
        MVStore store = session.getDatabase().getStore().getMvStore();
        if (store.compact(WANTED_FILL_PERCENT, MOST_MOVED_BYTES)) {
            store.commit();
        }
    }
}
