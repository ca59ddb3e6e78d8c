package kakt.server.store;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** What JPA cannot ask of the database. */
@ApplicationScoped
public class Database {
    @Resource(lookup = "java:jboss/datasources/kakt")
    private DataSource dataSource;

    /** Brings the schema up to date, and refuses one that a later release has migrated. */
    public void migrate() {
        Flyway.configure(Database.class.getClassLoader())
                .dataSource(dataSource)
                .locations("classpath:kakt/server/store/migrations")
                .failOnMissingLocations(true)
                .ignoreMigrationPatterns(new String[0])
                .load()
                .migrate();
    }

    /** H2 hands a commit to the operating system, but does not wait for the disk unless it is told to. */
    public void sync() {
        try (Connection connection = dataSource.getConnection();
                Statement statement = connection.createStatement()) {
            if (connection.getMetaData().getDatabaseProductName().equals("H2")) {
                statement.execute("CHECKPOINT SYNC");
            }
        } catch (SQLException e) {
            throw new IllegalStateException("the database could not write to its disk", e);
        }
    }
}
