package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.TypedQuery;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Alerts as people browse them: newest first. */
@ApplicationScoped
@Transactional
public class AlertHistory {
    @PersistenceContext
    private EntityManager entities;

    @Inject
    private Durability durability;

    /** Those with a lower sequence number; only of that query and in that state, where these are given. */
    public List<StoredAlert> before(long sequence, @Nullable String query, @Nullable String state, int limit) {
        // The order names an index's columns in full, as H2 would otherwise sort every match.
        TypedQuery<AlertRow> select = entities.createQuery(
                "select a from AlertRow a where a.sequence < :before"
                        + (query == null ? "" : " and a.query = :query")
                        + (state == null ? "" : " and a.state = :state")
                        + " order by"
                        + (query == null ? "" : " a.query,")
                        + (state == null ? "" : " a.state,")
                        + " a.sequence desc",
                AlertRow.class);
        if (query != null) {
            select.setParameter("query", query);
        }
        if (state != null) {
            select.setParameter("state", state);
        }
        return durability.safe(
                select.setParameter("before", sequence).setMaxResults(limit).getResultList());
    }
}
