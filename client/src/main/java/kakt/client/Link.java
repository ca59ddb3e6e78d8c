package kakt.client;

import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;

/**
 * A connection to the broker that mends itself, and that many sources can share if its user may speak for them all. One
 * daemon thread sends their frames and beats. Thread-safe.
 */
public final class Link implements AutoCloseable {
    private static final Logger LOG = System.getLogger(Link.class.getName());
    private static final long MEAN_RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final String url;
    private final String user;
    private final String password;
    private final Thread sender = new Thread(this::run, "kakt-link");
    private final Agenda agenda = new Agenda();

    /** Guards the fields below. It is fair, or a busy sender would shut out {@link #flush}. */
    private final Lock lock = new ReentrantLock(true);

    private final Map<String, Outbox> outboxes = new LinkedHashMap<>();
    private @Nullable Line line;
    private volatile boolean closed;

    /** Set with each unpark, which the sender's other waits could swallow. */
    private volatile boolean woken;

    private interface Work {
        void on(Line line) throws JMSException;
    }

    private Link(String url, String user, String password) {
        this.url = url;
        this.user = user;
        this.password = password;
    }

    /**
     * Connects now, and again whenever the connection is lost.
     *
     * @throws JMSRuntimeException if the broker cannot be reached now, or refuses the credentials
     */
    public static Link open(String url, String user, String password) {
        Link link = new Link(url, user, password);
        link.flush();
        link.sender.setDaemon(true);
        link.sender.start();
        return link;
    }

    /**
     * Starts publishing as a source. Closing it leaves the link open.
     *
     * @throws JMSRuntimeException if there is no such source, or the user may not speak for it
     */
    public Source source(String name) {
        Outbox outbox = attach(name);
        return new Source(outbox, this, () -> locked(() -> finish(List.of(outbox))));
    }

    /**
     * Returns when the broker has stored all that any source has had to say so far.
     *
     * @throws JMSRuntimeException if the broker cannot be reached, or refuses one of the sources; the others' are stored
     */
    public void flush() {
        locked(() -> flush(outboxes.values()));
    }

    void flush(Collection<Outbox> awaited) {
        locked(() -> {
            use(open -> {
                open.offerAgain();
                open.sendWaiting(agenda);
            });
            Optional<JMSException> refusal = Objects.requireNonNull(line).refusal(awaited);
            if (refusal.isPresent()) {
                throw new JMSRuntimeException(
                        "the broker refuses a source: " + refusal.get().getMessage(), null, refusal.get());
            }
        });
    }

    /** Closes every source as {@link Source#close} does, and then the connection. */
    @Override
    public void close() {
        locked(() -> {
            try {
                finish(List.copyOf(outboxes.values()));
            } finally {
                closed = true;
                hangUp();
            }
        });
    }

    Outbox attach(String name) {
        Outbox outbox = new Outbox(Names.check("source", name), this::attendTo);
        locked(() -> {
            if (outboxes.containsKey(name)) {
                throw new IllegalStateException("the source " + name + " is open on this link already");
            }
            use(open -> open.attach(outbox));
            outboxes.put(name, outbox);
        });
        return outbox;
    }

    private void finish(List<Outbox> candidates) {
        List<Outbox> leaving = candidates.stream()
                .filter(outbox -> outbox.equals(outboxes.get(outbox.source())))
                .toList();
        if (leaving.isEmpty()) {
            return;
        }
        leaving.forEach(Outbox::beginClosing);
        try {
            flush(leaving);
        } finally {
            leaving.forEach(this::detach);
        }
    }

    private void detach(Outbox outbox) {
        outboxes.remove(outbox.source());
        agenda.cancelBeat(outbox);
        try {
            if (line != null) {
                line.detach(outbox);
            }
        } catch (JMSException e) {
            hangUp();
        }
    }

    private void run() {
        boolean down = false;
        while (!closed) {
            woken = false;
            try {
                flush(List.of());
                if (down) {
                    LOG.log(Level.INFO, "Kakt is connected again");
                }
                down = false;
                pause(nanosUntilDue());
            } catch (RuntimeException e) {
                if (!down && !closed) {
                    LOG.log(Level.WARNING, "Kakt keeps the latest values and goes on trying: {0}", e.getMessage());
                }
                down = true;
                // Random, so that the sources of a restarted server do not all come back at once.
                backOff(ThreadLocalRandom.current().nextLong(2 * MEAN_RETRY_NANOS));
            }
        }
    }

    private void backOff(long nanos) {
        long endNanos = System.nanoTime() + nanos;
        while (!closed && endNanos - System.nanoTime() > 0) {
            LockSupport.parkNanos(endNanos - System.nanoTime());
        }
    }

    private void pause(long nanos) {
        if (!woken) {
            LockSupport.parkNanos(nanos);
        }
    }

    private void attendTo(Outbox outbox) {
        agenda.add(outbox);
        wake();
    }

    private void wake() {
        woken = true;
        LockSupport.unpark(sender);
    }

    private long nanosUntilDue() {
        lock.lock();
        try {
            return Math.min(
                    agenda.nanosUntilBeat(System.nanoTime()), line == null ? Long.MAX_VALUE : line.nanosUntilOffer());
        } finally {
            lock.unlock();
        }
    }

    /** A line may have died unnoticed, so work that fails on an old one is tried once more on a new one. */
    private void use(Work work) {
        if (closed) {
            throw new IllegalStateException("the link is closed");
        }
        if (line != null) {
            try {
                work.on(line);
                return;
            } catch (JMSException | RuntimeException e) {
                LOG.log(Level.DEBUG, "the connection failed", e);
                hangUp();
            }
        }
        try {
            work.on(dial());
        } catch (JMSException e) {
            hangUp();
            throw Connections.explain(url, e);
        } catch (RuntimeException e) {
            hangUp();
            throw e;
        }
    }

    private Line dial() throws JMSException {
        Line fresh = new Line(Connections.open(url, user, password), this::wake);
        line = fresh;
        outboxes.values().forEach(fresh::offer);
        return fresh;
    }

    private void hangUp() {
        if (line != null) {
            line.close();
            line = null;
        }
        wake();
    }

    private void locked(Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }
}
