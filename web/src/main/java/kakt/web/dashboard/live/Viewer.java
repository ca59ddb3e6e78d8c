package kakt.web.dashboard.live;

import jakarta.ws.rs.sse.Sse;
import jakarta.ws.rs.sse.SseEventSink;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import kakt.server.admin.Glances;
import kakt.server.login.Caller;
import kakt.web.dashboard.PageJson;

/**
 * One open page. It has at most one frame under way, so a slow browser gets fewer frames, and holds neither a thread
 * nor a queue.
 */
final class Viewer<T> {
    /** After each look the aggregator is left alone for so many times as long. */
    private static final int REST_PER_LOOK = 20;

    private static final long LONGEST_SEND_SECONDS = 60;

    record Frame(long asOfMillis, long firing, long lastAlertSequence, Object body) {}

    private final View<T> view;
    private final SseEventSink sink;
    private final Sse sse;
    private final Caller caller;
    private boolean busy;
    private long restsUntilNanos = System.nanoTime();

    Viewer(View<T> view, SseEventSink sink, Sse sse, Caller caller) {
        this.caller = caller;
        this.view = view;
        this.sink = sink;
        this.sse = sse;
    }

    /** If this returns true, the caller must {@link #refresh} or {@link #close} it. */
    synchronized boolean claim() {
        if (busy || System.nanoTime() - restsUntilNanos < 0) {
            return false;
        }
        busy = true;
        return true;
    }

    /** Completes with whether the page took the frame. */
    CompletableFuture<Boolean> refresh(Census census, Glances glances) {
        long firing =
                census.queries().stream().filter(Standing.FIRING::includes).count();
        return glances.take(view.look(census)).thenCompose(seen -> {
            long restEndNanos = System.nanoTime() + REST_PER_LOOK * seen.tookNanos();
            Object body = view.present(seen.value(), seen.asOfMillis());
            return send(new Frame(seen.asOfMillis(), firing, census.lastAlertSequence(), body))
                    .whenComplete((taken, failure) -> release(restEndNanos));
        });
    }

    void close() {
        sink.close();
    }

    private CompletableFuture<Boolean> send(Frame frame) {
        if (sink.isClosed() || !caller.isStillAdmitted()) {
            return CompletableFuture.completedFuture(false);
        }
        return sink.send(sse.newEventBuilder()
                        .data(byte[].class, PageJson.write(frame))
                        .build())
                .handle((done, failure) -> failure == null)
                .toCompletableFuture()
                .completeOnTimeout(false, LONGEST_SEND_SECONDS, TimeUnit.SECONDS);
    }

    private synchronized void release(long restEndNanos) {
        restsUntilNanos = restEndNanos;
        busy = false;
    }
}
