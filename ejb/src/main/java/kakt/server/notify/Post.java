package kakt.server.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import kakt.engine.notify.Receiver;
import kakt.server.http.Calls;
import kakt.server.http.RetryAfter;
import org.jspecify.annotations.Nullable;

/** Hands parcels to receivers over HTTP, any number at once, signed as Standard Webhooks lays down. */
final class Post {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(15);
    private static final String ALERTS_PATH = "/api/v2/alerts";
    private static final String MAC = "HmacSHA256";
    private static final int GONE = 410;

    /**
     * How an attempt ended.
     *
     * @param failure null if the receiver took the parcel; it holds no secret
     * @param gone whether the receiver asked not to be called again
     */
    record Receipt(@Nullable String failure, boolean gone, long retryAfterMillis) {
        static final Receipt TAKEN = new Receipt(null, false, 0);
    }

    private final HttpClient client = Calls.client(TIME_LIMIT);

    /** Completes normally within the time limit, whatever the receiver does. */
    CompletableFuture<Receipt> send(Receiver receiver, Parcel parcel) {
        CompletableFuture<HttpResponse<Void>> exchange =
                client.sendAsync(request(receiver, parcel), HttpResponse.BodyHandlers.discarding());
        return exchange.thenApply(Post::receipt)
                .orTimeout(TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(failure -> {
                    exchange.cancel(true);
                    return new Receipt(Calls.explain(failure, TIME_LIMIT), false, 0);
                });
    }

    private static Receipt receipt(HttpResponse<Void> response) {
        return response.statusCode() / 100 == 2
                ? Receipt.TAKEN
                : new Receipt(
                        Calls.explain(response),
                        response.statusCode() == GONE,
                        RetryAfter.millis(response.headers(), Instant.now()));
    }

    private static HttpRequest request(Receiver receiver, Parcel parcel) {
        URI url = url(receiver);
        String timestamp = Long.toString(Instant.now().getEpochSecond());
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .POST(HttpRequest.BodyPublishers.ofString(parcel.json()))
                .header("Content-Type", "application/json")
                .header("User-Agent", "Kakt");
        if (url.getUserInfo() != null) {
            request.header("Authorization", "Basic " + base64(url.getUserInfo().getBytes(UTF_8)));
        }
        receiver.headers().forEach(request::setHeader);
        request.setHeader("webhook-id", parcel.id()).setHeader("webhook-timestamp", timestamp);
        if (receiver.secret() != null) {
            String signed = parcel.id() + "." + timestamp + "." + parcel.json();
            request.setHeader("webhook-signature", "v1," + signature(receiver.secret(), signed));
        }
        return request.build();
    }

    private static URI url(Receiver receiver) {
        return URI.create(
                receiver.kind() == Receiver.Kind.ALERTMANAGER
                        ? receiver.url().replaceFirst("(" + ALERTS_PATH + ")?/*(?=[?#]|$)", ALERTS_PATH)
                        : receiver.url());
    }

    private static String signature(String secret, String text) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(Receiver.key(secret), MAC));
            return base64(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this Java has no " + MAC, e);
        }
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }
}
