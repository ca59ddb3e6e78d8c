package kakt.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A table as the database describes it, so that no list of tables or columns can fall behind the migrations. */
record Table(String name, Map<String, Cell> columns) {

    /** All but Flyway's own, by name. */
    static List<Table> all(Connection connection) throws SQLException {
        List<Table> tables = new ArrayList<>();
        try (PreparedStatement list = connection.prepareStatement("select lower(table_name)"
                + " from information_schema.tables where table_schema = ? and table_type = 'BASE TABLE'")) {
            list.setString(1, connection.getSchema());
            try (ResultSet names = list.executeQuery()) {
                while (names.next()) {
                    if (!names.getString(1).equals(Schema.HISTORY)) {
                        tables.add(describe(connection, names.getString(1)));
                    }
                }
            }
        }
        tables.sort(Comparator.comparing(Table::name));
        return tables;
    }

    String select() {
        return "select " + String.join(", ", columns.keySet()) + " from " + name;
    }

    String insert(List<String> names) {
        return "insert into " + name + " (" + String.join(", ", names) + ") values ("
                + String.join(", ", Collections.nCopies(names.size(), "?")) + ")";
    }

    boolean isEmpty(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet first = statement.executeQuery("select 1 from " + name + " fetch first row only")) {
            return !first.next();
        }
    }

    private static Table describe(Connection connection, String name) throws SQLException {
        Map<String, Cell> columns = new LinkedHashMap<>();
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("select * from " + name + " where 1 = 0")) {
            ResultSetMetaData shape = none.getMetaData();
            for (int column = 1; column <= shape.getColumnCount(); column++) {
                columns.put(shape.getColumnName(column).toLowerCase(Locale.ROOT), Cell.of(shape.getColumnType(column)));
            }
        }
        return new Table(name, columns);
    }
}
