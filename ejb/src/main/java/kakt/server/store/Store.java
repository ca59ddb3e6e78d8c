package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import kakt.engine.alert.Alert;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;

/** The aggregator's hard state. A write is on disk when it returns, and is safe to repeat. */
@ApplicationScoped
public class Store {
    @Inject
    private Tables tables;

    @Inject
    private Database database;

    public Memory memory() {
        return tables.memory();
    }

    /** Returns an epoch above every earlier one, even if the clock has been set back. */
    public long beginEpoch(long nowMillis) {
        long epoch = tables.raiseEpoch(nowMillis);
        database.sync();
        return epoch;
    }

    /** Stores the changes and the alerts, and puts the alerts in the outbox, in one transaction. */
    public void commit(List<Change> changes, List<Alert> alerts) {
        tables.write(new Batch(changes, alerts));
        database.sync();
    }
}
