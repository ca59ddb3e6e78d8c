package kakt.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationVersion;

/** The schema of one database. Its version is that of the stored documents too. */
public record Schema(DataSource database) {
    static final String HISTORY = "flyway_schema_history";

    /** A node that finds another one migrating would otherwise give up after 50 seconds. */
    private static final int UNTIL_THE_LOCK_IS_FREE = -1;

    /** Brings the schema up to date, and refuses one that a later release has migrated. */
    public void migrate() {
        migrateTo(latest());
    }

    void migrateTo(MigrationVersion version) {
        Flyway flyway = flyway(version);
        MigrationInfo current = flyway.info().current();
        if (current != null && current.getVersion() != null) {
            requireKnown(current.getVersion(), "the database");
        }
        flyway.migrate();
    }

    /** The newest version that this release has a migration for. */
    MigrationVersion latest() {
        return Arrays.stream(flyway(MigrationVersion.LATEST).info().all())
                .filter(migration -> migration.getState().isResolved())
                .map(MigrationInfo::getVersion)
                .max(MigrationVersion::compareTo)
                .orElseThrow();
    }

    void requireKnown(MigrationVersion version, String whose) {
        MigrationVersion latest = latest();
        if (version.compareTo(latest) > 0) {
            throw new IllegalArgumentException(whose + " has schema version " + version
                    + ", from a later release of Kakt; this one knows versions up to " + latest);
        }
    }

    /** The version as the connection's transaction sees it. */
    static String version(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet newest = statement.executeQuery("select \"version\" from \"" + HISTORY
                        + "\" where \"version\" is not null order by \"installed_rank\" desc")) {
            newest.next();
            return newest.getString(1);
        }
    }

    private Flyway flyway(MigrationVersion target) {
        return Flyway.configure(Schema.class.getClassLoader())
                .dataSource(database)
                .locations("classpath:kakt/database/migrations")
                .failOnMissingLocations(true)
                .ignoreMigrationPatterns(new String[0])
                .callbacks(new Unhurried())
                .lockRetryCount(UNTIL_THE_LOCK_IS_FREE)
                .target(target)
                .load();
    }
}
