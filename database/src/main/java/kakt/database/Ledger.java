package kakt.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kakt.engine.alert.Alert;
import kakt.engine.memory.QueryState;
import kakt.engine.notify.Incident;
import kakt.engine.notify.Receiver;
import kakt.format.Json;

/** The rows that say what has been announced, read and written in the connection's transaction. */
record Ledger(Connection connection) {
    static final String EPOCH = "epoch";
    static final String LAST_ALERT = "last-alert";

    /** The token of the one server that may write. */
    static final String TENURE = "tenure";

    long mark(String name) throws SQLException {
        return texts("select reading from marks where name = ?", name).stream()
                .mapToLong(Long::parseLong)
                .sum();
    }

    void mark(String name, long reading) throws SQLException {
        unmark(name);
        change("insert into marks (name, reading) values (?, ?)", name, reading);
    }

    void unmark(String name) throws SQLException {
        change("delete from marks where name = ?", name);
    }

    List<QueryState> states() throws SQLException {
        return documents(QueryState.class, "select document from query_states order by name");
    }

    List<Receiver> receivers() throws SQLException {
        return documents(Receiver.class, "select document from receivers");
    }

    /** The open incidents that have been offered to the receivers. */
    List<Incident> incidents() throws SQLException {
        return documents(Incident.class, "select document from incidents");
    }

    /** An id ends in its alert's sequence number. */
    Optional<Alert> alert(String id) throws SQLException {
        long sequence = Long.parseLong(id.substring(id.lastIndexOf('-') + 1));
        return documents(Alert.class, "select document from alerts where alert_sequence = ?", sequence).stream()
                .findAny();
    }

    void save(Incident incident) throws SQLException {
        change("delete from incidents where name = ?", incident.id());
        change("insert into incidents (name, document) values (?, ?)", incident.id(), Json.write(incident));
    }

    /** The next server sends it to the topic and the receivers. */
    void announce(Alert alert) throws SQLException {
        change(
                "insert into alerts (alert_sequence, query_name, state, time_millis, document) values (?, ?, ?, ?, ?)",
                alert.sequence(),
                alert.query(),
                alert.state().name().toLowerCase(Locale.ROOT),
                alert.time().toEpochMilli(),
                Json.write(alert));
        change("insert into outbox (alert_sequence) values (?)", alert.sequence());
    }

    private <T> List<T> documents(Class<T> type, String sql, Object... values) throws SQLException {
        return texts(sql, values).stream().map(text -> Json.read(text, type)).toList();
    }

    private List<String> texts(String sql, Object... values) throws SQLException {
        List<String> texts = new ArrayList<>();
        try (PreparedStatement select = prepare(sql, values);
                ResultSet rows = select.executeQuery()) {
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
        }
        return texts;
    }

    private void change(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(sql, values)) {
            statement.executeUpdate();
        }
    }

    private PreparedStatement prepare(String sql, Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }
}
