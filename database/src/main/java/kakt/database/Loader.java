package kakt.database;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces every row of a database with those of a backup of the same schema, in the connection's transaction. */
final class Loader implements BackupFile.Reader, AutoCloseable {
    private static final int BATCH = 200;

    private final Connection connection;
    private final Map<String, Table> unloaded = new HashMap<>();
    private @Nullable PreparedStatement insert;
    private List<Cell> cells = List.of();
    private long rows;

    private Loader(Connection connection) {
        this.connection = connection;
    }

    static void replaceAll(Connection connection, BackupFile file) throws IOException, SQLException {
        try (Loader loader = new Loader(connection)) {
            loader.empty();
            file.read(loader);
            loader.endTable();
            if (!loader.unloaded.isEmpty()) {
                throw new IllegalArgumentException("the backup lacks the tables " + loader.unloaded.keySet());
            }
        }
    }

    /** Only names that the database has itself reach a statement. */
    @Override
    public void begin(Backup.Heading heading) throws SQLException {
        endTable();
        Table table = unloaded.remove(heading.table());
        if (table == null || !table.columns().keySet().equals(Set.copyOf(heading.columns()))) {
            throw new IllegalArgumentException("the backup's table '" + heading.table() + "' does not fit its schema");
        }
        cells = heading.columns().stream().map(table.columns()::get).toList();
        insert = connection.prepareStatement(table.insert(heading.columns()));
    }

    @Override
    public void row(JsonNode values) throws SQLException {
        PreparedStatement statement = Objects.requireNonNull(insert);
        for (int column = 0; column < cells.size(); column++) {
            cells.get(column).set(statement, column + 1, values.get(column));
        }
        statement.addBatch();
        if (++rows % BATCH == 0) {
            statement.executeBatch();
        }
    }

    @Override
    public void close() throws SQLException {
        if (insert != null) {
            insert.close();
        }
    }

    private void empty() throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (Table table : Table.all(connection)) {
                statement.execute("delete from " + table.name());
                unloaded.put(table.name(), table);
            }
        }
    }

    private void endTable() throws SQLException {
        if (insert != null) {
            insert.executeBatch();
            insert.close();
        }
    }
}
