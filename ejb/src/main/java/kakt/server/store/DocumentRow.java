package kakt.server.store;

import jakarta.persistence.Column;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;

/** A named record of the engine, in the form of {@link Documents}. */
@MappedSuperclass
abstract class DocumentRow {
    @Id
    private String name = "";

    @Column
    private String document = "";

    DocumentRow() {}

    DocumentRow(String name, Object value) {
        this.name = name;
        this.document = Documents.write(value);
    }

    String name() {
        return name;
    }
}
