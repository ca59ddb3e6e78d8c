package kakt.server.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kakt.engine.alert.Alert;
import kakt.engine.memory.Change;

/** The rows that one outcome writes or removes. Of two changes to one row, the later wins. */
final class Batch {
    record Key(Class<?> table, Object id) {}

    private final Map<Key, Optional<Object>> rows = new LinkedHashMap<>();
    private final List<Object> alertRows = new ArrayList<>();
    private final long firstAlert;

    Batch(List<Change> changes, List<Alert> alerts) {
        changes.forEach(this::add);
        for (Alert alert : alerts) {
            alertRows.add(new AlertRow(alert));
            alertRows.add(new OutboxRow(alert.sequence()));
            save(MarkRow.LAST_ALERT, new MarkRow(MarkRow.LAST_ALERT, alert.sequence()));
        }
        firstAlert = alerts.isEmpty() ? 0 : alerts.get(0).sequence();
    }

    /** The history's and the outbox's, which are not among {@link #rows}. */
    List<Object> alertRows() {
        return alertRows;
    }

    /** Its sequence number, or zero if there is none. */
    long firstAlert() {
        return firstAlert;
    }

    /** An empty value removes its row. */
    Map<Key, Optional<Object>> rows() {
        return rows;
    }

    private void add(Change change) {
        if (change instanceof Change.SaveQuery save) {
            save(new QueryRow(save.query()));
        } else if (change instanceof Change.SaveState save) {
            save(new StateRow(save.state()));
        } else if (change instanceof Change.DropQuery drop) {
            drop(QueryRow.class, drop.query());
            drop(StateRow.class, drop.query());
        } else if (change instanceof Change.SaveSource save) {
            save(new SourceRow(save.source()));
        } else if (change instanceof Change.DropSource drop) {
            drop(SourceRow.class, drop.source());
        } else if (change instanceof Change.SaveClaim save) {
            save(save.item(), new ClaimRow(save.item(), save.source()));
        } else if (change instanceof Change.DropClaim drop) {
            drop(ClaimRow.class, drop.item());
        } else if (change instanceof Change.SaveNetwork save) {
            save(new NetworkRow(save.network()));
        } else if (change instanceof Change.SaveUnjudged save) {
            save(save.stretch(), new UnjudgedRow(save.stretch()));
        } else if (change instanceof Change.SaveAlive save) {
            save(MarkRow.ALIVE_AT, new MarkRow(MarkRow.ALIVE_AT, save.atMillis()));
        } else {
            throw new IllegalArgumentException("no table stores " + change.getClass());
        }
    }

    private void save(DocumentRow row) {
        save(row.name(), row);
    }

    private void save(Object id, Object row) {
        rows.put(new Key(row.getClass(), id), Optional.of(row));
    }

    private void drop(Class<?> table, String id) {
        rows.put(new Key(table, id), Optional.empty());
    }
}
