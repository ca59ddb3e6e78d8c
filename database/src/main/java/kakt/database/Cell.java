package kakt.database;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The kinds of column that a backup can hold, each with one JSON form whatever the database. */
enum Cell {
    NUMBER(Types.BIGINT),
    TEXT(Types.VARCHAR),
    TIME(Types.TIMESTAMP_WITH_TIMEZONE);

    private final int sqlType;

    Cell(int sqlType) {
        this.sqlType = sqlType;
    }

    static Cell of(int sqlType) {
        return switch (sqlType) {
            case Types.BIGINT, Types.INTEGER -> NUMBER;
            case Types.VARCHAR -> TEXT;
            // PostgreSQL's driver reports a time with a zone as one without.
            case Types.TIMESTAMP_WITH_TIMEZONE, Types.TIMESTAMP -> TIME;
            default -> throw new IllegalStateException("a backup cannot hold a " + JDBCType.valueOf(sqlType));
        };
    }

    /** A number, a string or null. */
    @Nullable
    Object get(ResultSet row, int column) throws SQLException {
        if (this != TIME) {
            return row.getObject(column);
        }
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant().toString();
    }

    void set(PreparedStatement insert, int column, JsonNode value) throws SQLException {
        if (value.isNull()) {
            insert.setNull(column, sqlType);
            return;
        }
        insert.setObject(
                column,
                switch (this) {
                    case NUMBER -> value.asLong();
                    case TEXT -> value.asText();
                    case TIME -> Instant.parse(value.asText()).atOffset(ZoneOffset.UTC);
                });
    }
}
