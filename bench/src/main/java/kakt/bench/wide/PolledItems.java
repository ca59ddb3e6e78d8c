package kakt.bench.wide;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import kakt.bench.live.Inbox;
import kakt.bench.server.Server;

/** So many items under one sum that holds from the start, polled one a request from a local server with no rate to speak of. */
final class PolledItems {
    private static final byte[] QUOTE = ("{\"last\": " + Sketch.USUAL + "}").getBytes(UTF_8);
    private static final int WAITING_CONNECTIONS = 4096;

    private PolledItems() {}

    static void measure(Rig rig) throws IOException, JMSException, InterruptedException {
        // Otherwise the JDK's server holds each body back for 40 ms, behind its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        AtomicLong polls = new AtomicLong();
        HttpServer quotes =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), WAITING_CONNECTIONS);
        quotes.createContext("/", exchange -> answer(exchange, polls));
        quotes.start();
        List<String> items = Sketch.names("item-", rig.size());
        String url = "http://127.0.0.1:" + quotes.getAddress().getPort() + "/{item}";
        Sketch sketch = new Sketch()
                .polledSource("quotes", items, Map.of("url", url, "value", "/last", "rate", "1000/s"))
                .query("total", items, 0.9 * Sketch.USUAL);
        try (Server server = rig.server();
                Inbox inbox = new Inbox(server.connect())) {
            rig.time("apply to alert", () -> {
                sketch.applyTo(server);
                inbox.await("total", 1);
            });
            rig.sink().figure("polls until then", polls.doubleValue(), "");
        } finally {
            quotes.stop(0);
        }
    }

    private static void answer(HttpExchange exchange, AtomicLong polls) throws IOException {
        try (exchange) {
            polls.incrementAndGet();
            exchange.sendResponseHeaders(200, QUOTE.length);
            exchange.getResponseBody().write(QUOTE);
        }
    }
}
