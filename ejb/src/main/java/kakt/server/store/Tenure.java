package kakt.server.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.UUID;

/**
 * The right to write to the database, which one process has at a time and never gets twice. Every writing transaction
 * begins with {@link #fence}, which locks the row that names the holder. So a write either commits before a successor's
 * claim, and the successor reads it, or does not commit at all.
 */
@ApplicationScoped
public class Tenure {
    private static final String MARK = "tenure";

    /** A frozen node would keep its lock on the mark for ever. */
    private static final String END_OTHER_WRITERS = """
            select pg_terminate_backend(l.pid) from pg_locks l join pg_stat_activity a on a.pid = l.pid
            where l.relation = cast('marks' as regclass) and l.mode in ('RowShareLock', 'RowExclusiveLock')
              and a.datname = current_database() and a.usename = current_user and l.pid <> pg_backend_pid()""";

    /** Thrown, and fired as an event first, when this process finds that the tenure has passed on. */
    public static final class Deposed extends IllegalStateException {
        Deposed() {
            super("another server has taken over the database");
        }
    }

    private final long token = UUID.randomUUID().getLeastSignificantBits();
    private volatile boolean held;

    @PersistenceContext
    private EntityManager entities;

    @Inject
    private Database database;

    @Inject
    private Event<Deposed> deposed;

    /** Whether this process has had the tenure, as far as it knows still. */
    public boolean isHeld() {
        return held;
    }

    /** Zero if there has never been one. It is also how a node that writes nothing finds that it is deposed. */
    @Transactional
    public long holder() {
        return read(LockModeType.NONE);
    }

    /** Fails unless the holder is still the given one. Call {@link #begin} once it has committed. */
    @Transactional
    void claim(long from) {
        if (from == 0) {
            entities.persist(new MarkRow(MARK, token));
            return;
        }
        if (database.isShared()) {
            entities.createNativeQuery(END_OTHER_WRITERS).getResultList();
        }
        int changed = entities.createQuery(
                        "update MarkRow m set m.reading = :token where m.name = :name and m.reading = :holder")
                .setParameter("token", token)
                .setParameter("name", MARK)
                .setParameter("holder", from)
                .executeUpdate();
        if (changed == 0) {
            throw new IllegalStateException("another node claimed the database first");
        }
    }

    void begin() {
        held = true;
    }

    /** For the caller's transaction. Only one process can open an H2 file, so there it takes no lock. */
    void fence() {
        if (!held) {
            throw new IllegalStateException("only the active node writes to the database");
        }
        if (database.isShared()) {
            read(LockModeType.PESSIMISTIC_READ);
        }
    }

    private long read(LockModeType lock) {
        boolean wasHeld = held;
        MarkRow mark = entities.find(MarkRow.class, MARK, lock);
        long holder = mark == null ? 0 : mark.reading();
        if (wasHeld && holder != token) {
            var news = new Deposed();
            deposed.fire(news);
            throw news;
        }
        return holder;
    }
}
