package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.engine.memory.QueryState;

@Entity
@Table(name = "query_states")
class StateRow extends DocumentRow {
    StateRow() {}

    StateRow(QueryState state) {
        super(state.query(), state);
    }
}
