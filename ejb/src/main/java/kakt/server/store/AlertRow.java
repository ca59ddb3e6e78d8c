package kakt.server.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Locale;
import kakt.engine.alert.Alert;
import kakt.format.Json;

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

    AlertRow() {}

    AlertRow(Alert alert) {
        sequence = alert.sequence();
        query = alert.query();
        state = alert.state().name().toLowerCase(Locale.ROOT);
        timeMillis = alert.time().toEpochMilli();
        document = Json.write(alert);
    }

    StoredAlert stored() {
        return new StoredAlert(sequence, query, state, document);
    }
}
