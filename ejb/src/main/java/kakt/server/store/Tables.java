package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.stream.Collectors;
import kakt.engine.bus.Network;
import kakt.engine.memory.Memory;
import kakt.engine.memory.QueryState;
import kakt.engine.memory.SourceState;
import kakt.engine.query.Query;

/** The transactions of the {@link Store}. They are local ones: no other resource takes part. */
@ApplicationScoped
@Transactional
class Tables {
    @PersistenceContext
    private EntityManager entities;

    @Inject
    private Tenure tenure;

    Memory memory() {
        return new Memory(
                documents("QueryRow", Query.class),
                documents("StateRow", QueryState.class),
                sources(),
                entities.createQuery("select c from ClaimRow c", ClaimRow.class).getResultList().stream()
                        .collect(Collectors.toMap(ClaimRow::item, ClaimRow::source)),
                mark(MarkRow.LAST_ALERT),
                mark(MarkRow.ALIVE_AT),
                network());
    }

    List<SourceState> sources() {
        return documents("SourceRow", SourceState.class);
    }

    Network network() {
        return documents("NetworkRow", Network.class).stream().findFirst().orElse(Network.NONE);
    }

    long raiseEpoch(long atLeast) {
        tenure.fence();
        long epoch = Math.max(atLeast, mark(MarkRow.EPOCH) + 1);
        entities.merge(new MarkRow(MarkRow.EPOCH, epoch));
        return epoch;
    }

    void write(Batch batch) {
        tenure.fence();
        // A merge first reads its row, which is needless unless a commit that seemed to fail is being repeated.
        boolean repeated = batch.firstAlert() > 0 && mark(MarkRow.LAST_ALERT) >= batch.firstAlert();
        batch.alertRows().forEach(repeated ? entities::merge : entities::persist);
        batch.rows().forEach((key, row) -> row.ifPresentOrElse(entities::merge, () -> remove(key)));
    }

    void remove(Batch.Key key) {
        Object row = entities.find(key.table(), key.id());
        if (row != null) {
            entities.remove(row);
        }
    }

    <T> List<T> documents(String entity, Class<T> type) {
        return entities
                .createQuery("select d.document from " + entity + " d order by d.name", String.class)
                .getResultList()
                .stream()
                .map(document -> Documents.read(document, type))
                .toList();
    }

    long mark(String name) {
        MarkRow mark = entities.find(MarkRow.class, name);
        return mark == null ? 0 : mark.reading();
    }
}
