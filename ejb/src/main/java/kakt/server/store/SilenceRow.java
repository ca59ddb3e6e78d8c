package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.engine.notify.Silence;

@Entity
@Table(name = "silences")
class SilenceRow extends DocumentRow {
    SilenceRow() {}

    SilenceRow(Silence silence) {
        super(silence.id(), silence);
    }
}
