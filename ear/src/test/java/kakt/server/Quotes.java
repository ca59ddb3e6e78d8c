package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A source that can be asked: {@code GET /ITEM} answers {@code {"last": VALUE}}. */
final class Quotes implements AutoCloseable {
    static final String KEY = "s3cret-key";

    enum Health {
        WELL,
        FAILING,
        HANGING
    }

    record Request(String item, long atMillis) {}

    private final Map<String, Double> values = new ConcurrentHashMap<>();
    private final List<Request> requests = Collections.synchronizedList(new ArrayList<>());
    private final HttpServer server;
    private volatile Health health = Health.WELL;

    Quotes() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000);
        server.createContext("/", this::answer);
        server.start();
    }

    /** The {@code poll} of a source in a query file. */
    String poll(int requestsPerSecond) {
        return "{url: 'http://127.0.0.1:%d/{item}?key=%s', headers: {X-Key: %s}, value: /last, rate: %d/s}"
                .formatted(server.getAddress().getPort(), KEY, KEY, requestsPerSecond);
    }

    /** An item is worth 1 until it is set. */
    void set(String item, double value) {
        values.put(item, value);
    }

    void become(Health health) {
        this.health = health;
    }

    List<Request> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String item = exchange.getRequestURI().getPath().substring(1);
        requests.add(new Request(item, System.currentTimeMillis()));
        if (health != Health.HANGING) {
            boolean well = health == Health.WELL
                    && KEY.equals(exchange.getRequestHeaders().getFirst("X-Key"));
            byte[] body =
                    (well ? "{\"last\": " + values.getOrDefault(item, 1.0) + "}" : "no use for " + KEY).getBytes(UTF_8);
            exchange.sendResponseHeaders(well ? 200 : 500, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        }
    }
}
