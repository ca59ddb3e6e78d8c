package kakt.server.notify;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import kakt.engine.alert.Alert;
import kakt.engine.notify.Routed;
import kakt.engine.notify.Switchboard;
import kakt.format.Json;
import kakt.server.store.AlertLog;
import kakt.server.store.Database;
import kakt.server.store.NoticeBook;
import kakt.server.store.StoredAlert;
import org.jspecify.annotations.Nullable;

/**
 * Holds the switchboard, feeds it the committed alerts, and sees that it never runs ahead of the store. Any thread may
 * call it. No call waits for the aggregator, so a silence takes effect during a backlog too.
 */
@ApplicationScoped
public class Routing {
    private static final int BATCH = 500;

    @Inject
    private NoticeBook book;

    @Inject
    private AlertLog alerts;

    @Inject
    private Database database;

    /** Null while there is none that agrees with the store. */
    private @Nullable Switchboard switchboard;

    private long lastRouted;

    /** Does something with a switchboard that has seen every alert, and commits what comes of it. */
    synchronized <T> T use(BiFunction<Switchboard, Instant, T> action) {
        Switchboard board = switchboard;
        switchboard = null;
        if (board == null) {
            board = book.switchboard();
            lastRouted = book.lastRouted();
        }
        catchUp(board);
        Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
        board.expireSilences(now);
        T result = action.apply(board, now);
        Routed routed = board.takeChanges();
        if (!routed.isEmpty()) {
            book.write(routed, lastRouted);
            database.sync();
        }
        switchboard = board;
        return result;
    }

    /** These commits need not wait for the disk: if one is lost, its alerts are routed again. */
    private void catchUp(Switchboard board) {
        List<StoredAlert> batch;
        do {
            batch = alerts.after(lastRouted, BATCH);
            for (StoredAlert alert : batch) {
                board.route(Json.read(alert.json(), Alert.class), Instant.ofEpochMilli(System.currentTimeMillis()));
                lastRouted = alert.sequence();
            }
            if (!batch.isEmpty()) {
                book.write(board.takeChanges(), lastRouted);
            }
        } while (batch.size() == BATCH);
    }
}
