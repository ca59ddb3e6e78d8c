package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.engine.query.Query;

@Entity
@Table(name = "queries")
class QueryRow extends DocumentRow {
    QueryRow() {}

    QueryRow(Query query) {
        super(query.name(), query);
    }
}
