package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import kakt.engine.alert.Alert;
import kakt.format.Json;

/** A webhook's receiver, which checks each signature with the Standard Webhooks library. */
final class Hook implements AutoCloseable {
    static final String SECRET = "whsec_aHVzaC1odXNoLWh1c2gtaHVzaC1odXNo";
    static final String TOKEN = "hush-token";
    static final int HANG = 0;

    /** It refuses whatever holds this word. */
    static final String INDIGESTIBLE = "indigestible";

    /** @param status what it was answered */
    record Call(String id, String body, boolean signed, HttpHeaders headers, int status, long atNanos) {
        Alert alert() {
            return Json.read(body, Alert.class);
        }
    }

    private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
    private final HttpServer server;
    private volatile int status = 204;
    private volatile Map<String, String> headers = Map.of();

    Hook() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::take);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + TOKEN;
    }

    /** The keys of a webhook in a query file. */
    String keys() {
        return "webhook: '" + url() + "', secret: " + SECRET;
    }

    Hook answering(int code, Map<String, String> with) {
        headers = with;
        status = code;
        return this;
    }

    Hook answering(int code) {
        return answering(code, Map.of());
    }

    List<Call> calls() {
        return List.copyOf(calls);
    }

    /** The alerts that came well signed and were answered with success. */
    List<Alert> taken() {
        return calls.stream()
                .filter(call -> call.signed() && call.status() / 100 == 2)
                .map(Call::alert)
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void take(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        HttpHeaders given = HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true);
        int code = body.contains(INDIGESTIBLE) ? 422 : status;
        calls.add(new Call(
                given.firstValue("webhook-id").orElse(""),
                body,
                isSigned(body, given),
                given,
                code,
                System.nanoTime()));
        if (code != HANG) {
            headers.forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(code, -1);
            exchange.close();
        }
    }

    private static boolean isSigned(String body, HttpHeaders headers) {
        try {
            new Webhook(SECRET).verify(body, headers);
            return true;
        } catch (WebhookVerificationException | EmptyWebhookSecretException e) {
            return false;
        }
    }
}
