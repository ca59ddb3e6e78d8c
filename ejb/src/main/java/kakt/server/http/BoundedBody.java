package kakt.server.http;

import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Collects a reply, and drops the connection as soon as it is too long, alone or with the others in flight. */
public final class BoundedBody implements HttpResponse.BodySubscriber<byte[]> {
    private static final int MAX_BYTES = 4 * 1024 * 1024;
    private static final int MAX_BYTES_IN_FLIGHT = 16 * MAX_BYTES;

    private final HttpResponse.BodySubscriber<byte[]> whole = HttpResponse.BodySubscribers.ofByteArray();
    private Flow.@Nullable Subscription subscription;
    private final AtomicLong inFlight;
    private long length;
    private boolean released;

    /** The count is shared by all replies, and holds this one's bytes until {@link #release}. */
    public BoundedBody(AtomicLong inFlight) {
        this.inFlight = inFlight;
    }

    public synchronized void release() {
        inFlight.addAndGet(-length);
        length = 0;
        released = true;
    }

    @Override
    public CompletionStage<byte[]> getBody() {
        return whole.getBody();
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        this.subscription = subscription;
        whole.onSubscribe(subscription);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        String refusal = count(buffers.stream().mapToLong(ByteBuffer::remaining).sum());
        if (refusal == null) {
            whole.onNext(buffers);
        } else {
            whole.onError(new Calls.Refusal(refusal));
            Objects.requireNonNull(subscription).cancel();
        }
    }

    @Override
    public void onError(Throwable failure) {
        whole.onError(failure);
    }

    @Override
    public void onComplete() {
        whole.onComplete();
    }

    private synchronized @Nullable String count(long bytes) {
        if (released) {
            return "it was given up";
        }
        length += bytes;
        boolean crowded = inFlight.addAndGet(bytes) > MAX_BYTES_IN_FLIGHT;
        if (length > MAX_BYTES) {
            return "its reply is longer than " + MAX_BYTES + " bytes";
        }
        return crowded ? "the replies that came at once were longer than " + MAX_BYTES_IN_FLIGHT + " bytes" : null;
    }
}
