package kakt.server.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import kakt.engine.notify.Incident;

@Entity
@Table(name = "incidents")
class IncidentRow extends DocumentRow {
    IncidentRow() {}

    IncidentRow(Incident incident) {
        super(incident.id(), incident);
    }
}
