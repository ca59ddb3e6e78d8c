package kakt.database;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import javax.sql.DataSource;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;

/**
 * Writes one instant of a database, while others go on writing to it. A backup is gzipped lines of JSON:
 *
 * <pre>
 * {"format": "kakt-backup", …}             the {@link Manifest}
 * {"table": "marks", "columns": [ … ]}     for each table,
 * ["epoch", 1798761600000]                 and for each of its rows
 * {"rows": 1234}                           the end, which a backup that broke off lacks
 * </pre>
 */
public final class Backup {
    private static final int ROWS_AT_A_TIME = 200;
    private static final int BUFFER_BYTES = 64 * 1024;
    private static final ObjectWriter WRITER =
            Json.mapper().writer().without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

    record Heading(String table, List<String> columns) {}

    private final Connection connection;
    private final JsonGenerator out;
    private long rows;

    private Backup(Connection connection, JsonGenerator out) {
        this.connection = connection;
        this.out = out;
    }

    /** Closes the stream. */
    public static void write(DataSource database, Instant takenAt, OutputStream stream) throws IOException {
        try (Connection connection = database.getConnection();
                JsonGenerator out = WRITER.createGenerator(new GZIPOutputStream(stream, BUFFER_BYTES))) {
            out.setRootValueSeparator(null);
            new Backup(connection, out).inOneSnapshot(takenAt);
        } catch (SQLException e) {
            throw new IOException("the database could not be read: " + e.getMessage(), e);
        }
    }

    /** The connection is a pool's, so it is left as it was found. */
    private void inOneSnapshot(Instant takenAt) throws IOException, SQLException {
        int isolation = connection.getTransactionIsolation();
        streamResults(true);
        // Below this level, H2 takes each table's snapshot when that table is first read.
        connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
        connection.setAutoCommit(false);
        try {
            line(new Manifest(Manifest.FORMAT, Manifest.VERSION, Schema.version(connection), takenAt));
            for (Table table : Table.all(connection)) {
                write(table);
            }
            line(Map.of("rows", rows));
        } finally {
            connection.rollback();
            connection.setAutoCommit(true);
            connection.setTransactionIsolation(isolation);
            streamResults(false);
        }
    }

    private void write(Table table) throws IOException, SQLException {
        line(new Heading(table.name(), List.copyOf(table.columns().keySet())));
        try (Statement statement = connection.createStatement()) {
            statement.setFetchSize(ROWS_AT_A_TIME);
            try (ResultSet row = statement.executeQuery(table.select())) {
                for (; row.next(); rows++) {
                    List<@Nullable Object> values = new ArrayList<>();
                    for (Cell cell : table.columns().values()) {
                        values.add(cell.get(row, values.size() + 1));
                    }
                    line(values);
                }
            }
        }
    }

    private void line(Object value) throws IOException {
        WRITER.writeValue(out, value);
        out.writeRaw('\n');
    }

    /** H2 ignores the fetch size, and would first copy a whole table to a temporary file. */
    private void streamResults(boolean on) throws SQLException {
        if (connection.getMetaData().getDatabaseProductName().equals("H2")) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("SET LAZY_QUERY_EXECUTION " + on);
            }
        }
    }
}
