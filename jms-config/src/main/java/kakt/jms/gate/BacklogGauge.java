package kakt.jms.gate;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import kakt.jms.Destinations;

/**
 * The bytes that wait for the server, from the management of the broker in this process; so it works while the server
 * is down too. Asking starts a new reading, on a thread of its own: a call to management makes its thread forget the
 * disk writes that a sender's receipt must wait for.
 */
final class BacklogGauge implements LongSupplier {
    private static final Logger LOG = System.getLogger(BacklogGauge.class.getName());
    private static final long FRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final List<String> QUEUES = List.of(Destinations.UPDATES, Destinations.BODIES);

    private final Executor reader =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), BacklogGauge::daemon);
    private final AtomicBoolean reading = new AtomicBoolean();
    private volatile long readAtNanos = System.nanoTime() - FRESH_NANOS;
    private volatile long bytes;

    // The reader owns these two.
    private final Set<ObjectName> queues = new HashSet<>();
    private boolean hasWarned;

    /** The latest reading. It never waits. */
    @Override
    public long getAsLong() {
        if (System.nanoTime() - readAtNanos >= FRESH_NANOS && reading.compareAndSet(false, true)) {
            reader.execute(this::read);
        }
        return bytes;
    }

    private void read() {
        try {
            bytes = longestQueue(ManagementFactory.getPlatformMBeanServer());
        } catch (JMException | RuntimeException e) {
            bytes = 0;
            queues.clear();
            if (!hasWarned) {
                LOG.log(Level.WARNING, "Kakt cannot read its backlog through JMX, and slows no sender until it can", e);
            }
            hasWarned = true;
        } finally {
            readAtNanos = System.nanoTime();
            reading.set(false);
        }
    }

    private long longestQueue(MBeanServer beans) throws JMException {
        if (queues.isEmpty()) {
            for (String name : QUEUES) {
                queues.addAll(beans.queryNames(new ObjectName("*:queue=" + ObjectName.quote(name) + ",*"), null));
            }
        }
        if (queues.size() < QUEUES.size()) {
            throw new JMException("the broker shows no queues " + QUEUES);
        }
        long longest = 0;
        for (ObjectName queue : queues) {
            long messages = (Long) beans.getAttribute(queue, "MessageCount");
            if (messages > 0) {
                long size = (Long) beans.getAttribute(queue, "PersistentSize");
                longest = Math.max(longest, size + messages * Brake.OVERHEAD_BYTES);
            }
        }
        return longest;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "kakt-backlog");
        thread.setDaemon(true);
        return thread;
    }
}
