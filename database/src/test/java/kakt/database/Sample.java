package kakt.database;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.sql.DataSource;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.memory.QueryState;
import kakt.format.Json;

/** An H2 database in a folder of its own, and what a test does to one. */
record Sample(Path folder, DataSource source) {
    static final Instant NOW = Instant.parse("2027-03-01T12:00:00Z");

    static Sample empty(Path parent) throws IOException {
        Path folder = Files.createTempDirectory(parent, "sample");
        return new Sample(folder, Restore.database("jdbc:h2:mem:" + folder + ";DB_CLOSE_DELAY=-1", "", ""));
    }

    static Sample migrated(Path parent) throws IOException {
        Sample sample = empty(parent);
        new Schema(sample.source).migrate();
        return sample;
    }

    BackupFile backUp(Instant at) throws IOException {
        Path file = Files.createTempFile(folder, "backup", null);
        Backup.write(source, at, Files.newOutputStream(file));
        return new BackupFile(file);
    }

    void restore(BackupFile file, Instant at) throws IOException, SQLException {
        new Restore(file, file.check().manifest(), source).run(folder, at);
    }

    /** Commits the query's next alert as a server of that epoch would. */
    Alert flip(String query, long epoch) throws SQLException {
        try (Connection connection = source.getConnection()) {
            connection.setAutoCommit(false);
            Ledger ledger = new Ledger(connection);
            String open = ledger.states().stream()
                    .filter(state -> state.query().equals(query) && state.incident() != null)
                    .map(QueryState::incident)
                    .findAny()
                    .orElse(null);
            Alert alert = alert(query, epoch, ledger.mark(Ledger.LAST_ALERT) + 1, open);
            ledger.announce(alert);
            ledger.mark(Ledger.EPOCH, epoch);
            ledger.mark(Ledger.LAST_ALERT, alert.sequence());
            Phase phase = open == null ? Phase.FIRING : Phase.OK;
            String incident = open == null ? alert.id() : null;
            var state = new QueryState(query, phase, 1, 1, 1, 1, incident, null, List.of(), List.of());
            try (PreparedStatement save = connection.prepareStatement("merge into query_states values (?, ?)")) {
                save.setString(1, query);
                save.setString(2, Json.write(state));
                save.execute();
            }
            connection.commit();
            return alert;
        }
    }

    List<Alert> alerts() throws SQLException {
        return rows("select document from alerts order by alert_sequence").stream()
                .map(row -> Json.read((String) row.get(0), Alert.class))
                .toList();
    }

    long mark(String name) throws SQLException {
        try (Connection connection = source.getConnection()) {
            return new Ledger(connection).mark(name);
        }
    }

    void execute(String sql) throws SQLException {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Every row of every table, found without {@link Table}. */
    Map<String, List<List<Object>>> everything() throws SQLException {
        Map<String, List<List<Object>>> tables = new TreeMap<>();
        for (List<Object> table : rows("show tables")) {
            if (!table.get(0).equals(Schema.HISTORY)) {
                tables.put((String) table.get(0), rows("select * from " + table.get(0) + " order by 1"));
            }
        }
        return tables;
    }

    List<List<Object>> rows(String sql) throws SQLException {
        List<List<Object>> rows = new ArrayList<>();
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement();
                ResultSet found = statement.executeQuery(sql)) {
            while (found.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                    row.add(
                            found.getObject(column) instanceof OffsetDateTime time
                                    ? time.toInstant()
                                    : found.getObject(column));
                }
                rows.add(row);
            }
        }
        return rows;
    }

    private static Alert alert(String query, long epoch, long sequence, String open) {
        String id = Alert.idPrefix(epoch) + sequence;
        return new Alert(
                id,
                open == null ? id : open,
                sequence,
                query,
                open == null ? Alert.State.FIRING : Alert.State.RESOLVED,
                NOW,
                "sum > 1",
                BigDecimal.TEN,
                null,
                BigDecimal.ONE,
                Map.of("desk", "it's \"温度\"\n🌡"),
                List.of(),
                List.of(),
                List.of(),
                null);
    }
}
