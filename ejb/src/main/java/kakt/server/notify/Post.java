package kakt.server.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import kakt.engine.notify.Receiver;
import kakt.server.http.Calls;
import kakt.server.http.RetryAfter;
import org.jspecify.annotations.Nullable;

/** Hands parcels to receivers over HTTP, any number at once, signed as Standard Webhooks lays down. */
final class Post {
    static final Duration TIME_LIMIT = Duration.ofSeconds(15);
    private static final String ALERTS_PATH = "/api/v2/alerts";
    private static final String MAC = "HmacSHA256";
    private static final int GONE = 410;

    /** Answers of the 400s that are about the URL, the credentials or the moment, whatever was sent. */
    private static final Set<Integer> NOT_ABOUT_THE_PARCEL = Set.of(401, 404, 405, 407, 408, GONE, 429);

    /**
     * How an attempt ended.
     *
     * @param failure null if the receiver took the parcel; it holds no secret
     * @param status zero if there was no answer
     */
    record Receipt(@Nullable String failure, int status, long retryAfterMillis) {
        static final Receipt TAKEN = new Receipt(null, 200, 0);

        /** Whether the receiver asked not to be called again. */
        boolean gone() {
            return status == GONE;
        }

        /** Whether it may have refused this parcel for what is in it. */
        boolean blamesParcel() {
            return status / 100 == 4 && !NOT_ABOUT_THE_PARCEL.contains(status);
        }
    }

    private final Calls calls;

    Post(Calls calls) {
        this.calls = calls;
    }

    /** Completes normally within the time limit, whatever the receiver does. */
    CompletableFuture<Receipt> send(Receiver receiver, Parcel parcel) {
        return calls.send(request(receiver, parcel), HttpResponse.BodyHandlers.discarding())
                .thenApply(Post::receipt)
                .exceptionally(failure -> new Receipt(calls.explain(failure), 0, 0));
    }

    private static Receipt receipt(HttpResponse<Void> response) {
        return response.statusCode() / 100 == 2
                ? Receipt.TAKEN
                : new Receipt(
                        Calls.explain(response),
                        response.statusCode(),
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
