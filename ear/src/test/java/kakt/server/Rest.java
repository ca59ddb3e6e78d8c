package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import kakt.format.Json;
import kakt.jms.tls.Authorities;

/** Calls the API as one user. */
record Rest(String user, String password) {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .sslContext(Authorities.read(Certificates.TRUSTED.file()).context())
            .build();

    static HttpResponse<String> send(HttpRequest.Builder request) {
        return sendLater(request).join();
    }

    static CompletableFuture<HttpResponse<String>> sendLater(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    static HttpRequest.Builder anonymous(String path) {
        return HttpRequest.newBuilder(TestHome.access().url().resolve(path));
    }

    static String encoded(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    HttpRequest.Builder request(String method, String path, String body) {
        String basic = Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
        return anonymous("/api/" + path)
                .header("Authorization", "Basic " + basic)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
    }

    HttpResponse<String> call(String method, String path, String body) {
        return send(request(method, path, body));
    }

    /** The body of a call that must succeed. */
    String succeed(String method, String path, String body) {
        HttpResponse<String> response = call(method, path, body);
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 204);
        return response.body();
    }

    /** The first frames of one of the dashboard's views. */
    List<JsonNode> frames(String view, int count) {
        HttpRequest request = request("GET", "dashboard/live/" + view, "").build();
        try (Stream<String> lines = CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()) {
            return lines.filter(line -> line.startsWith("data:"))
                    .limit(count)
                    .map(line -> Json.read(line.substring("data:".length()), JsonNode.class))
                    .toList();
        }
    }

    /** Follows the links to further pages. */
    <T> List<T> list(String path, Class<T> type) {
        HttpResponse<String> page = call("GET", path, "");
        assertThat(page.statusCode()).as(page.body()).isEqualTo(200);
        List<T> all = new ArrayList<>(Json.readList(page.body(), type));
        page.headers()
                .firstValue("Link")
                .ifPresent(link -> all.addAll(list(link.replaceAll("^<|>; rel=\"next\"$", ""), type)));
        return all;
    }

    <T> T one(String collection, String name, Class<T> type) {
        return Json.read(succeed("GET", collection + "/" + encoded(name), ""), type);
    }
}
