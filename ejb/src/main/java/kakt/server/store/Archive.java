package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.engine.alert.Alert;
import kakt.engine.memory.QueryState;
import kakt.format.Json;

/** Forgets old history, a short transaction at a time. */
@ApplicationScoped
@Transactional
public class Archive {
    private static final int BATCH = 500;

    @PersistenceContext
    private EntityManager entities;

    @Inject
    private Tenure tenure;

    @Inject
    private Tables tables;

    @Inject
    private NoticeBook notices;

    /** The alerts that must stay whatever their age: those from a sequence number on, and those of open incidents. */
    public record Needed(long fromSequence, Set<String> incidents) {}

    /** The number is read first, so an incident that opens meanwhile lies above it. */
    public Needed needed() {
        long newest = tables.mark(MarkRow.LAST_ALERT);
        Long unsent = entities.createQuery("select min(o.sequence) from OutboxRow o", Long.class)
                .getSingleResult();
        long undelivered = Math.min(Objects.requireNonNullElse(unsent, newest), notices.lastRouted() + 1);
        Set<String> open = tables.documents("StateRow", QueryState.class).stream()
                .flatMap(state -> Stream.of(state.incident(), state.staleIncident()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return new Needed(Math.min(newest, undelivered), open);
    }

    /** Looks at some alerts after a sequence number. Returns where to go on, which is that number if it is done. */
    public long forgetAlerts(long after, Instant storedBefore, Needed needed) {
        tenure.fence();
        List<AlertRow> old = entities
                .createQuery(
                        "select a from AlertRow a where a.sequence > :after and a.sequence < :needed order by a.sequence",
                        AlertRow.class)
                .setParameter("after", after)
                .setParameter("needed", needed.fromSequence())
                .setMaxResults(BATCH)
                .getResultList()
                .stream()
                .takeWhile(row -> row.storedAt().isBefore(storedBefore))
                .toList();
        old.stream()
                .filter(row -> !needed.incidents()
                        .contains(Json.read(row.stored().json(), Alert.class).incident()))
                .forEach(entities::remove);
        return old.isEmpty() ? after : old.get(old.size() - 1).stored().sequence();
    }

    public void forgetUnjudged(Instant endedBefore) {
        tenure.fence();
        entities.createQuery("delete from UnjudgedRow u where u.toMillis < :before")
                .setParameter("before", endedBefore.toEpochMilli())
                .executeUpdate();
    }
}
