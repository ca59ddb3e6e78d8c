package kakt.client;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kakt.engine.Decimal;
import kakt.engine.source.SourceAgent;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import org.jspecify.annotations.Nullable;

/**
 * One source's agent and the frames that it has yet to send. Its monitor guards both against the three threads that meet
 * here: the user's, the one that delivers orders, and the one that sends.
 */
final class Outbox {
    /** A batch of this many reports stays under the size from which Artemis spools a message to disk. */
    static final int MAX_WAITING_REPORTS = 1024;

    private final String source;
    private final Consumer<Outbox> callSender;
    private final SourceAgent agent =
            new SourceAgent(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()), /* lockstep= */ false);
    private final List<Frame> waiting = new ArrayList<>();
    private int waitingReports;
    private long lastTakenNanos;
    private boolean online;
    private boolean closing;

    /** @param callSender is told when there is more to take, or the time of the next beat has changed */
    Outbox(String source, Consumer<Outbox> callSender) {
        this.source = source;
        this.callSender = callSender;
    }

    String source() {
        return source;
    }

    synchronized void update(String item, double value, long timeMillis) {
        awaitRoom();
        agent.update(item, value, timeMillis);
        post(agent.land());
    }

    synchronized void update(Map<String, Decimal> values, long timeMillis) {
        awaitRoom();
        agent.requireRoomFor(values.keySet());
        values.forEach((item, value) -> agent.update(item, value, timeMillis));
        post(agent.land());
    }

    synchronized void obey(Order order) {
        if (online) {
            long beatMillis = agent.beatMillis();
            post(agent.obey(order));
            if (agent.beatMillis() != beatMillis) {
                callSender.accept(this);
            }
        }
    }

    /** Call it once the source is subscribed to its orders. */
    synchronized void goOnline() {
        online = true;
        post(agent.startOver());
    }

    synchronized void goOffline() {
        online = false;
        clear();
    }

    synchronized boolean isOnline() {
        return online;
    }

    /** Refuses further updates. The next {@link #take} while online ends with the closing frame. */
    synchronized void beginClosing() {
        closing = true;
        callSender.accept(this);
        notifyAll();
    }

    /** The frames to send now, in order; a beat if the source has been silent long enough. */
    synchronized List<Frame> take(long nowNanos) {
        if (online && closing) {
            waiting.add(agent.close());
            online = false;
        } else if (online && waiting.isEmpty() && nanosUntilBeat(nowNanos) <= 0) {
            waiting.add(agent.beat());
        }
        if (waiting.isEmpty()) {
            return List.of();
        }
        List<Frame> frames = List.copyOf(waiting);
        lastTakenNanos = nowNanos;
        clear();
        return frames;
    }

    synchronized long nanosUntilBeat(long nowNanos) {
        return online
                ? TimeUnit.MILLISECONDS.toNanos(agent.beatMillis()) - (nowNanos - lastTakenNanos)
                : Long.MAX_VALUE;
    }

    private void post(@Nullable Frame frame) {
        if (frame != null && online) {
            waiting.add(frame);
            waitingReports += frame.reports().size();
            if (waiting.size() == 1) {
                callSender.accept(this);
            }
        }
    }

    private void clear() {
        waiting.clear();
        waitingReports = 0;
        notifyAll();
    }

    /** The wait ends with the batch in flight or with the connection, so an interrupt is kept for the caller. */
    private void awaitRoom() {
        boolean interrupted = false;
        while (waitingReports >= MAX_WAITING_REPORTS && !closing) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (closing) {
            throw new IllegalStateException("the source " + source + " is closed");
        }
    }
}
