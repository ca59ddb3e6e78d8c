package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import kakt.engine.notify.Incident;
import kakt.engine.notify.Notice;
import kakt.engine.notify.Receiver;
import kakt.engine.notify.Routed;
import kakt.engine.notify.Silence;
import kakt.engine.notify.Switchboard;

/** The switchboard's state, and each receiver's outbox. */
@ApplicationScoped
@Transactional
public class NoticeBook {
    private static final String LAST_ROUTED = "last-routed";
    private static final String LAST_NOTICE = "last-notice";

    /** A notice, with a place that is above that of every earlier one. */
    public record Waiting(long place, Notice notice) {}

    @PersistenceContext
    private EntityManager entities;

    @Inject
    private Tenure tenure;

    @Inject
    private Tables tables;

    public Switchboard switchboard() {
        return new Switchboard(
                tables.documents("ReceiverRow", Receiver.class),
                tables.documents("SilenceRow", Silence.class),
                tables.documents("IncidentRow", Incident.class));
    }

    /** The sequence number of the last alert that the stored switchboard has seen. */
    public long lastRouted() {
        return tables.mark(LAST_ROUTED);
    }

    public void write(Routed routed, long lastRouted) {
        tenure.fence();
        write(routed.receivers(), ReceiverRow.class, ReceiverRow::new);
        write(routed.silences(), SilenceRow.class, SilenceRow::new);
        write(routed.incidents(), IncidentRow.class, IncidentRow::new);
        routed.receivers().forEach((name, receiver) -> {
            if (receiver.isEmpty()) {
                dropThrough(name, Long.MAX_VALUE);
            }
        });
        long place = tables.mark(LAST_NOTICE);
        for (Notice notice : routed.notices()) {
            entities.persist(new NoticeRow(++place, notice));
        }
        entities.merge(new MarkRow(LAST_NOTICE, place));
        entities.merge(new MarkRow(LAST_ROUTED, lastRouted));
    }

    /** The oldest notices that wait for the receiver. A deposed node gets none, so it begins no request. */
    public List<Waiting> head(String receiver, int limit) {
        tenure.holder();
        return entities
                .createQuery(
                        "select n from NoticeRow n where n.receiver = :receiver order by n.receiver, n.place",
                        NoticeRow.class)
                .setParameter("receiver", receiver)
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(NoticeRow::waiting)
                .toList();
    }

    public long count(String receiver) {
        return entities.createQuery("select count(n) from NoticeRow n where n.receiver = :receiver", Long.class)
                .setParameter("receiver", receiver)
                .getSingleResult();
    }

    public void dropThrough(String receiver, long place) {
        tenure.fence();
        entities.createQuery("delete from NoticeRow n where n.receiver = :receiver and n.place <= :place")
                .setParameter("receiver", receiver)
                .setParameter("place", place)
                .executeUpdate();
    }

    private <T, R> void write(Map<String, Optional<T>> changes, Class<R> table, Function<T, R> row) {
        changes.forEach((name, value) ->
                value.map(row).ifPresentOrElse(entities::merge, () -> tables.remove(new Batch.Key(table, name))));
    }
}
