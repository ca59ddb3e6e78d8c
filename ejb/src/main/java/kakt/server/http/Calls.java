package kakt.server.http;

import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;

/**
 * What polls and notifications share. A URL, a header or a reply may hold a secret, so a failure is told in fixed words
 * and never quotes one of them or an exception.
 */
public final class Calls {
    private Calls() {}

    /** A client that follows no redirect. */
    public static HttpClient client(Duration timeLimit) {
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(timeLimit)
                .build();
    }

    /** Why an answer is no success. */
    public static String explain(HttpResponse<?> response) {
        boolean redirects = response.headers().firstValue("Location").isPresent();
        return "it answered HTTP " + response.statusCode() + (redirects ? ", and redirects are not followed" : "");
    }

    /** Why there was no answer. */
    public static String explain(Throwable failure, Duration timeLimit) {
        String reason = "the exchange broke off";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof TimeoutException || cause instanceof HttpTimeoutException) {
                return "it did not answer within " + timeLimit.toMillis() + " ms";
            } else if (cause instanceof BoundedBody.TooLong) {
                return "its reply is longer than " + BoundedBody.MAX_BYTES + " bytes";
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
}
