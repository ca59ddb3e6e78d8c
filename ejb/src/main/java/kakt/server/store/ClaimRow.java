package kakt.server.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The source that first published an item which no file declares. */
@Entity
@Table(name = "claims")
class ClaimRow {
    @Id
    private String item;

    @Column(name = "source_name")
    private String source;

    ClaimRow() {}

    ClaimRow(String item, String source) {
        this.item = item;
        this.source = source;
    }

    String item() {
        return item;
    }

    String source() {
        return source;
    }
}
