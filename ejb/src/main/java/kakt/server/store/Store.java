package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import kakt.engine.alert.Alert;
import kakt.engine.bus.Network;
import kakt.engine.memory.Change;
import kakt.engine.memory.Memory;
import kakt.engine.memory.SourceState;
import kakt.jms.server.Parts;
import kakt.jms.server.SetupException;

/** The aggregator's hard state. A write is on disk when it returns, and is safe to repeat. */
@ApplicationScoped
public class Store {
    @Inject
    private Tables tables;

    @Inject
    private Database database;

    @Inject
    private Durability durability;

    @Inject
    private Tenure tenure;

    /** Makes this process the one that writes, in place of the given holder of the {@link Tenure}. */
    public void claim(long holder) {
        tenure.claim(holder);
        tenure.begin();
    }

    /** A server removes the sources that its database lacks, so a new database must not meet a broker in use. */
    public void requireKnown(Set<String> sourcesOfTheBroker) {
        if (!sourcesOfTheBroker.isEmpty() && tables.mark(MarkRow.EPOCH) == 0) {
            throw new SetupException("the database is new, but the broker holds the sources of another; check "
                    + Parts.DATABASE_URL + ", restore a backup, or use an empty broker");
        }
    }

    public Memory memory() {
        return tables.memory();
    }

    public List<SourceState> sources() {
        return tables.sources();
    }

    public Network network() {
        return tables.network();
    }

    /** Returns an epoch above every earlier one, even if the clock has been set back. */
    public long beginEpoch(long nowMillis) {
        long epoch = tables.raiseEpoch(nowMillis);
        database.sync();
        return epoch;
    }

    /** Stores the changes and the alerts, and puts the alerts in the outbox, in one transaction. */
    public void commit(List<Change> changes, List<Alert> alerts) {
        durability.commit(alerts, () -> {
            tables.write(new Batch(changes, alerts));
            database.sync();
        });
    }
}
