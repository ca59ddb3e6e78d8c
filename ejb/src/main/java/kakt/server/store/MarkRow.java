package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A named number. */
@Entity
@Table(name = "marks")
class MarkRow {
    static final String EPOCH = "epoch";
    static final String ALIVE_AT = "alive-at";
    static final String LAST_ALERT = "last-alert";

    @Id
    private String name;

    private long reading;

    MarkRow() {}

    MarkRow(String name, long reading) {
        this.name = name;
        this.reading = reading;
    }

    long reading() {
        return reading;
    }
}
