package kakt.web.limit;

import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.core.Response.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * A request's body, up to a limit. A large one takes many times its length in memory while it is dealt with, so it
 * must wait for one of a few places, and keeps that until {@link #leave}.
 */
final class Upload extends InputStream {
    private static final int SMALL_BYTES = 64 * 1024;
    private static final int PATIENCE_SECONDS = 5;

    private final InputStream body;
    private final int mostBytes;
    private final Semaphore places;
    private long length;
    private boolean hasPlace;

    Upload(InputStream body, int mostBytes, Semaphore places) {
        this.body = body;
        this.mostBytes = mostBytes;
        this.places = places;
    }

    static void requireWithin(long length, int mostBytes) {
        if (length > mostBytes) {
            throw new ClientErrorException(
                    "the body is longer than " + (mostBytes >> 20) + " MiB", Status.REQUEST_ENTITY_TOO_LARGE);
        }
    }

    @Override
    public int read() throws IOException {
        int next = body.read();
        count(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] into, int offset, int most) throws IOException {
        int bytes = body.read(into, offset, most);
        count(Math.max(0, bytes));
        return bytes;
    }

    void leave() {
        if (hasPlace) {
            hasPlace = false;
            places.release();
        }
    }

    private void count(int bytes) throws IOException {
        length += bytes;
        requireWithin(length, mostBytes);
        if (length > SMALL_BYTES && !hasPlace) {
            takePlace();
        }
    }

    private void takePlace() throws IOException {
        try {
            hasPlace = places.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        if (!hasPlace) {
            throw new ClientErrorException("the server is busy with other large requests", Status.TOO_MANY_REQUESTS);
        }
    }
}
