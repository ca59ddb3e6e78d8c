package kakt.database;

import java.time.Instant;

/**
 * The first line of a backup.
 *
 * @param version of the file's layout
 * @param schema the version of the tables and of the documents in them
 */
public record Manifest(String format, int version, String schema, Instant takenAt) {
    static final String FORMAT = "kakt-backup";
    static final int VERSION = 1;
}
