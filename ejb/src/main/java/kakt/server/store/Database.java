package kakt.server.store;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import kakt.database.H2File;
import kakt.database.Schema;
import kakt.jms.server.SetupException;

/** What JPA cannot ask of the database. */
@ApplicationScoped
public class Database {
    @Resource(lookup = "java:jboss/datasources/kakt")
    private DataSource dataSource;

    private boolean shared;

    @PostConstruct
    void examine() {
        try (Connection connection = dataSource.getConnection()) {
            shared = !connection.getMetaData().getDatabaseProductName().equals("H2");
            if (shared) {
                requireUnicode(connection);
            }
        } catch (SQLException e) {
            throw new SetupException("the database cannot be opened: " + reason(e), e);
        }
    }

    /** Whether the failure began in the database, or on the way to it. */
    public static boolean caused(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(SQLException.class::isInstance);
    }

    /** Whether it is PostgreSQL, which other processes can open too. */
    public boolean isShared() {
        return shared;
    }

    /** Brings the schema up to date, and refuses one that a later release has migrated. */
    public void migrate() {
        try {
            new Schema(dataSource).migrate();
        } catch (IllegalArgumentException tooNew) {
            throw new SetupException(String.valueOf(tooNew.getMessage()), tooNew);
        }
    }

    /** H2 hands a commit to the operating system, but does not wait for the disk unless it is told to. */
    public void sync() {
        if (shared) {
            return;
        }
        try (Connection connection = dataSource.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("CHECKPOINT SYNC");
        } catch (SQLException e) {
            throw new IllegalStateException("the database could not write to its disk", e);
        }
    }

    /** Keeps H2's file near the size of its rows, if it is called often. PostgreSQL tends its own. */
    public void compact() {
        if (shared) {
            return;
        }
        try (Connection connection = dataSource.getConnection()) {
            H2File.compact(connection);
        } catch (SQLException e) {
            throw new IllegalStateException("the database could not compact its file", e);
        }
    }

    /** A name that the database cannot spell would fail its commit for ever. */
    private static void requireUnicode(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet encoding = statement.executeQuery("show server_encoding")) {
            if (encoding.next() && !encoding.getString(1).equals("UTF8")) {
                throw new SetupException("the database's encoding is " + encoding.getString(1) + ", and must be UTF8");
            }
        }
    }

    /** The pool wraps the driver's words in its own. */
    private static String reason(SQLException failure) {
        Throwable innermost = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            innermost = cause instanceof SQLException ? cause : innermost;
        }
        return String.valueOf(innermost.getMessage());
    }
}
