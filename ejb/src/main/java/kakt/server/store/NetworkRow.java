package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.engine.bus.Network;

/** The hubs and routes, of which a server has one set. */
@Entity
@Table(name = "networks")
class NetworkRow extends DocumentRow {
    NetworkRow() {}

    NetworkRow(Network network) {
        super("network", network);
    }
}
