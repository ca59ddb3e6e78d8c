package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.List;
import kakt.jms.broker.Account;

/** The logins of sources and named users. */
@ApplicationScoped
@Transactional
public class LoginBook {
    private static final String OPENED = "logins-opened";

    @PersistenceContext
    private EntityManager entities;

    @Inject
    private Tenure tenure;

    @Inject
    private Tables tables;

    /**
     * Returns all logins. The first call on a database stores the given ones, which is how it takes over those of a
     * release that kept them only in the home. Later calls ignore them, or a stale home could undo a revocation.
     */
    public List<Account> open(List<Account> inherited) {
        tenure.fence();
        if (tables.mark(OPENED) == 0) {
            inherited.forEach(this::save);
            entities.merge(new MarkRow(OPENED, 1));
        }
        return tables.documents("LoginRow", Account.class);
    }

    public void save(Account account) {
        tenure.fence();
        entities.merge(new LoginRow(account));
    }

    public void drop(String user) {
        tenure.fence();
        tables.remove(new Batch.Key(LoginRow.class, user));
    }
}
