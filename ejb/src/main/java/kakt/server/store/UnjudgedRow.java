package kakt.server.store;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.io.Serializable;
import kakt.engine.memory.Unjudged;

@Entity
@Table(name = "unjudged")
class UnjudgedRow {
    @Embeddable
    record Start(
            @Column(name = "query_name") String query,
            @Column(name = "from_millis") long fromMillis) implements Serializable {}

    @EmbeddedId
    private Start start;

    @Column(name = "to_millis")
    private long toMillis;

    UnjudgedRow() {}

    UnjudgedRow(Unjudged stretch) {
        start = new Start(stretch.query(), stretch.fromMillis());
        toMillis = stretch.toMillis();
    }

    Unjudged stretch() {
        return new Unjudged(start.query(), start.fromMillis(), toMillis);
    }
}
