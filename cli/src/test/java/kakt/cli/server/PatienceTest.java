package kakt.cli.server;

import static java.net.http.HttpResponse.BodyHandlers.ofString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PatienceTest {
    @Test
    void repeatsARequestThatWasOneTooManyButNotForEver() throws Exception {
        AtomicInteger refusals = new AtomicInteger(3);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.getResponseHeaders().set("Retry-After", "0");
            exchange.sendResponseHeaders(refusals.getAndDecrement() > 0 ? 429 : 204, -1);
            exchange.close();
        });
        server.start();
        HttpClient http = HttpClient.newHttpClient();
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + server.getAddress().getPort()))
                .build();
        try {
            assertThat(Patience.send(http, request, ofString()).statusCode()).isEqualTo(204);
            refusals.set(Integer.MAX_VALUE);
            assertThatThrownBy(() -> Patience.send(http, request, ofString()))
                    .hasMessageContaining("too many requests");
        } finally {
            server.stop(0);
        }
    }
}
