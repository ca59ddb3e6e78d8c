package kakt.server.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** An alert that has yet to reach the topic. */
@Entity
@Table(name = "outbox")
class OutboxRow {
    @Id
    @Column(name = "alert_sequence")
    private long sequence;

    OutboxRow() {}

    OutboxRow(long sequence) {
        this.sequence = sequence;
    }
}
