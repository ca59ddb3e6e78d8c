package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.List;
import kakt.engine.memory.Unjudged;

/** What has been announced, and what could not be judged. Every list is oldest first. */
@ApplicationScoped
@Transactional
public class AlertLog {
    @PersistenceContext
    private EntityManager entities;

    @Inject
    private Durability durability;

    @Inject
    private Tenure tenure;

    public List<StoredAlert> after(long sequence, int limit) {
        return durability.safe(entities.createQuery(
                        "select a from AlertRow a where a.sequence > :after order by a.sequence", AlertRow.class)
                .setParameter("after", sequence)
                .setMaxResults(limit)
                .getResultList());
    }

    /** The head of the outbox. */
    public List<StoredAlert> unsent(int limit) {
        return durability.safe(entities.createQuery(
                        "select a from OutboxRow o join AlertRow a on a.sequence = o.sequence order by o.sequence",
                        AlertRow.class)
                .setMaxResults(limit)
                .getResultList());
    }

    public void sentThrough(long sequence) {
        tenure.fence();
        entities.createQuery("delete from OutboxRow o where o.sequence <= :last")
                .setParameter("last", sequence)
                .executeUpdate();
    }

    public List<Unjudged> latestUnjudged(int limit) {
        return entities
                .createQuery("select u from UnjudgedRow u order by u.toMillis desc", UnjudgedRow.class)
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(UnjudgedRow::stretch)
                .sorted(Comparator.comparingLong(Unjudged::toMillis))
                .toList();
    }
}
