package kakt.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationVersion;

/** Puts a backup in a database that no server is using. It is one transaction, so a failure changes no row. */
public final class Restore {
    private final BackupFile file;
    private final Manifest manifest;
    private final DataSource database;

    /** Refuses a backup of a later release, and then brings the database's schema up to date. */
    public Restore(BackupFile file, Manifest manifest, DataSource database) {
        this.file = file;
        this.manifest = manifest;
        this.database = database;
        Schema schema = new Schema(database);
        schema.requireKnown(version(), "the backup");
        schema.migrate();
    }

    /** A source of unpooled connections. */
    public static DataSource database(String url, String user, String password) {
        return Flyway.configure().dataSource(url, user, password).getDataSource();
    }

    /** Whether the database holds more than the counters that any start of a server leaves. */
    public boolean wouldReplaceData() throws SQLException {
        try (Connection connection = database.getConnection()) {
            for (Table table : Table.all(connection)) {
                if (!table.name().equals("marks") && !table.isEmpty(connection)) {
                    return true;
                }
            }
            return false;
        }
    }

    /**
     * Replaces all that the database holds.
     *
     * @param scratch a folder in which the backup of an earlier release can be migrated
     */
    public void run(Path scratch, Instant now) throws IOException, SQLException {
        if (version().equals(new Schema(database).latest())) {
            load(file, now);
            return;
        }
        Path folder = Files.createTempDirectory(scratch, "restore");
        try {
            load(migratedIn(folder), now);
        } finally {
            remove(folder);
        }
    }

    private void load(BackupFile current, Instant now) throws IOException, SQLException {
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(false);
            try {
                Rewind rewind = new Rewind(new Ledger(connection), now);
                Loader.replaceAll(connection, current);
                rewind.mend(manifest.takenAt());
                connection.commit();
            } finally {
                connection.rollback();
            }
        }
    }

    /** The rows go through the very migrations that a database of their release would. */
    private BackupFile migratedIn(Path folder) throws IOException, SQLException {
        DataSource stage = database("jdbc:h2:file:" + folder.resolve("stage"), "", "");
        BackupFile migrated = new BackupFile(folder.resolve("migrated"));
        try (Connection connection = stage.getConnection()) {
            new Schema(stage).migrateTo(version());
            Loader.replaceAll(connection, file);
            new Schema(stage).migrate();
            Backup.write(stage, manifest.takenAt(), Files.newOutputStream(migrated.path()));
        }
        return migrated;
    }

    private MigrationVersion version() {
        return MigrationVersion.fromVersion(manifest.schema());
    }

    private static void remove(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> listed = Files.list(folder)) {
            files = listed.toList();
        }
        for (Path file : files) {
            Files.delete(file);
        }
        Files.delete(folder);
    }
}
