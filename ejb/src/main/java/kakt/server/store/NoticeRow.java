package kakt.server.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import kakt.engine.notify.Notice;

/** A notice that its receiver has yet to take. */
@Entity
@Table(name = "notices")
class NoticeRow {
    @Id
    private long place;

    @Column
    private String receiver;

    @Column
    private String document;

    NoticeRow() {}

    NoticeRow(long place, Notice notice) {
        this.place = place;
        receiver = notice.receiver();
        document = Documents.write(notice);
    }

    NoticeBook.Waiting waiting() {
        return new NoticeBook.Waiting(place, Documents.read(document, Notice.class));
    }
}
