package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.engine.notify.Receiver;

@Entity
@Table(name = "receivers")
class ReceiverRow extends DocumentRow {
    ReceiverRow() {}

    ReceiverRow(Receiver receiver) {
        super(receiver.name(), receiver);
    }
}
