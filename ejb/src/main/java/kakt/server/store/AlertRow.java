package kakt.server.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import kakt.engine.alert.Alert;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;

/** An alert, kept as the very text that users get. */
@Entity
@Table(name = "alerts")
class AlertRow {
    @Id
    @Column(name = "alert_sequence")
    private long sequence;

    @Column(name = "query_name")
    private String query;

    @Column
    private String state;

    @Column(name = "time_millis")
    private long timeMillis;

    @Column
    private String document;

    @Column(name = "stored_at", insertable = false, updatable = false)
    private @Nullable Instant storedAt;

    AlertRow() {}

    AlertRow(Alert alert) {
        sequence = alert.sequence();
        query = alert.query();
        state = alert.state().name().toLowerCase(Locale.ROOT);
        timeMillis = alert.time().toEpochMilli();
        document = Json.write(alert);
    }

    /** The database sets it. */
    Instant storedAt() {
        return Objects.requireNonNull(storedAt);
    }

    StoredAlert stored() {
        return new StoredAlert(sequence, query, state, document);
    }
}
