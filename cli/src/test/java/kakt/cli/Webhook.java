package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kakt.engine.alert.Alert;
import kakt.format.Json;

/** A receiver that takes every alert. */
final class Webhook implements AutoCloseable {
    private final List<Alert> heard = Collections.synchronizedList(new ArrayList<>());
    private final HttpServer server;

    Webhook() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            heard.add(Json.read(new String(exchange.getRequestBody().readAllBytes(), UTF_8), Alert.class));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    List<Alert> heard() {
        return List.copyOf(heard);
    }

    /** Without exact repeats. */
    List<Alert> firstHeard() {
        return heard().stream().distinct().toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
