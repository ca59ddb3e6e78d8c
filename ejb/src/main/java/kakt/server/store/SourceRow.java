package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.engine.memory.SourceState;

@Entity
@Table(name = "sources")
class SourceRow extends DocumentRow {
    SourceRow() {}

    SourceRow(SourceState source) {
        super(source.spec().name(), source);
    }
}
