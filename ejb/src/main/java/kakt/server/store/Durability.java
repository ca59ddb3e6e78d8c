package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import kakt.engine.alert.Alert;

/**
 * H2 shows a commit to other connections before it is on disk. An alert that got out in that moment could be lost in a
 * crash, and then be raised again under a new id, so readers hold it back.
 */
@ApplicationScoped
class Durability {
    private volatile long firstUnsure = Long.MAX_VALUE;

    /** If the commit fails, its alerts stay hidden until a later one has succeeded. */
    void commit(List<Alert> alerts, Runnable writeAndSync) {
        if (!alerts.isEmpty()) {
            firstUnsure = alerts.get(0).sequence();
        }
        writeAndSync.run();
        firstUnsure = Long.MAX_VALUE;
    }

    /** Those of the rows, which have been read already, that are on disk. */
    List<StoredAlert> safe(List<AlertRow> rows) {
        long limit = firstUnsure;
        return rows.stream()
                .map(AlertRow::stored)
                .filter(alert -> alert.sequence() < limit)
                .toList();
    }
}
