package kakt.server.http;

import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;

/**
 * Makes the requests of polls and notifications: to allowed hosts only, following no redirect, and within a time limit.
 * A URL, a header or a reply may hold a secret, so a failure is told in fixed words and never quotes one of them or an
 * exception.
 */
public final class Calls {
    /** Ends a call for a reason that is safe to show. */
    static final class Refusal extends RuntimeException {
        Refusal(String reason) {
            super(reason);
        }
    }

    private final AllowList allowed;
    private final Duration timeLimit;

    /** In place of the client's own pool, which is just such a one; a name server may keep a thread waiting. */
    private final Executor threads = Executors.newCachedThreadPool(Calls::daemon);

    private final HttpClient client;

    public Calls(AllowList allowed, Duration timeLimit) {
        this.allowed = allowed;
        this.timeLimit = timeLimit;
        client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(timeLimit)
                .executor(threads)
                .build();
    }

    /** Returns at once. If it fails, {@link #explain(Throwable)} says why. */
    @SuppressWarnings("FutureReturnValueIgnored") // Cancelling cannot fail.
    public <T> CompletableFuture<HttpResponse<T>> send(HttpRequest request, HttpResponse.BodyHandler<T> reader) {
        var ended = new CompletableFuture<Void>();
        return CompletableFuture.runAsync(() -> requireAllowed(request), threads)
                .thenCompose(permitted -> {
                    CompletableFuture<HttpResponse<T>> exchange = client.sendAsync(request, reader);
                    ended.thenRun(() -> exchange.cancel(true));
                    return exchange;
                })
                .orTimeout(timeLimit.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((response, failure) -> {
                    if (failure != null) {
                        ended.complete(null);
                    }
                });
    }

    /** Why an answer is no success. */
    public static String explain(HttpResponse<?> response) {
        boolean redirects = response.headers().firstValue("Location").isPresent();
        return "it answered HTTP " + response.statusCode() + (redirects ? ", and redirects are not followed" : "");
    }

    /** Why a call of {@link #send} had no answer. */
    public String explain(Throwable failure) {
        return explain(failure, timeLimit);
    }

    /** Why there was no answer. */
    public static String explain(Throwable failure, Duration timeLimit) {
        String reason = "the exchange broke off";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof TimeoutException || cause instanceof HttpTimeoutException) {
                return "it did not answer within " + timeLimit.toMillis() + " ms";
            } else if (cause instanceof Refusal) {
                return String.valueOf(cause.getMessage());
            } else if (cause instanceof SSLException) {
                return "TLS failed; its certificate may not be trusted";
            } else if (cause instanceof UnresolvedAddressException) {
                return "its host name is unknown";
            } else if (cause instanceof ConnectException) {
                reason = "no connection could be made";
            }
        }
        return reason;
    }

    private void requireAllowed(HttpRequest request) {
        allowed.refusal(request.uri()).ifPresent(reason -> {
            throw new Refusal(reason);
        });
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "kakt-calls");
        thread.setDaemon(true);
        return thread;
    }
}
