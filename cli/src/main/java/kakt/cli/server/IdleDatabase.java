package kakt.cli.server;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import kakt.database.Restore;
import kakt.jms.server.Parts;
import kakt.jms.server.ServerHome;

/** The database that {@code kakt serve} would use here, opened while no server does. None starts here meanwhile. */
public final class IdleDatabase implements AutoCloseable {
    private static final String H2_IN_USE = "90020";
    private static final String OTHER_SESSIONS = "select count(*) from pg_stat_activity"
            + " where datname = current_database() and usename = current_user and pid <> pg_backend_pid()";

    private final FileChannel lock;
    private final DataSource source;

    /** H2 closes a database with its last connection. */
    private final Connection keeper;

    private IdleDatabase(FileChannel lock, DataSource source, Connection keeper) {
        this.lock = lock;
        this.source = source;
        this.keeper = keeper;
    }

    public static boolean exists(ServerHome home) {
        return Parts.of(System.getenv()).databaseUrl() != null || Files.exists(home.databaseFile());
    }

    /** A failure leaves the lock to the end of the process. */
    public static IdleDatabase open(ServerHome home) throws IOException, SQLException {
        Parts parts = Parts.of(System.getenv());
        home.requireItsDatabase(parts);
        String url = parts.databaseUrl();
        FileChannel lock = home.occupy();
        if (url == null) {
            String path = home.databaseFile().toString().replaceFirst("\\.mv\\.db$", "");
            DataSource h2 = Restore.database("jdbc:h2:file:" + path, "", "");
            return new IdleDatabase(lock, h2, connect(h2, home));
        }
        DataSource postgres =
                Restore.database(url, System.getenv(Parts.DATABASE_USER), System.getenv(Parts.DATABASE_PASSWORD));
        Connection keeper = postgres.getConnection();
        requireAlone(keeper);
        return new IdleDatabase(lock, postgres, keeper);
    }

    public DataSource source() {
        return source;
    }

    @Override
    public void close() throws IOException, SQLException {
        try (lock) {
            keeper.close();
        }
    }

    private static Connection connect(DataSource h2, ServerHome home) throws IOException, SQLException {
        try {
            return h2.getConnection();
        } catch (SQLException e) {
            if (H2_IN_USE.equals(e.getSQLState())) {
                throw new IOException("a server is already running in " + home.folder(), e);
            }
            throw e;
        }
    }

    private static void requireAlone(Connection keeper) throws IOException, SQLException {
        try (Statement statement = keeper.createStatement();
                ResultSet others = statement.executeQuery(OTHER_SESSIONS)) {
            if (others.next() && others.getLong(1) > 0) {
                throw new IOException("the database has other sessions of this user; stop every server on it first");
            }
        }
    }
}
