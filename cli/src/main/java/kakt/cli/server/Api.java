package kakt.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import kakt.engine.Outcome.Difference;
import kakt.engine.alert.Alert;
import kakt.engine.status.NetworkStatus;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import kakt.jms.tls.Authorities;
import org.jspecify.annotations.Nullable;

/** A server's REST API. What the server calls the request's fault is an {@link IllegalArgumentException}. */
public final class Api {
    private static final int PAGE = 10_000;
    private static final int NAMES_A_PAGE = 1000;
    static final String JSON = "application/json";
    private static final Duration CONNECT_WITHIN = Duration.ofSeconds(10);
    private static final Duration ANSWER_WITHIN = Duration.ofMinutes(10);

    private final Target target;
    private final HttpClient http;

    /** The server is down or starting, so a later call may succeed. */
    public static final class Unavailable extends IOException {
        private Unavailable(String message) {
            super(message);
        }
    }

    /** What the request would create exists already. */
    public static final class Conflict extends IllegalArgumentException {
        private Conflict(String message) {
            super(message);
        }
    }

    /** What a source's link has carried, and would have without windows. */
    public record Toll(String source, long bytes, long bytesIfStreamed) {}

    /** A message that the server refused. */
    public record DeadLetter(String time, String source, String reason, String message) {}

    public Api(Target target) {
        this.target = target;
        var client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(CONNECT_WITHIN);
        Optional.ofNullable(target.authorities())
                .map(Authorities::read)
                .ifPresent(trusted -> client.sslContext(trusted.context()));
        if ("http".equals(target.url().getScheme())) {
            // Loading the default context takes longer than most calls.
            client.sslContext(new SSLContext(null, null, "unused") {}).sslParameters(new SSLParameters());
        }
        http = client.build();
    }

    public List<Difference> apply(String file, boolean prune, boolean dryRun) throws IOException {
        String path = "apply?prune=" + prune + "&dryRun=" + dryRun;
        return Json.readList(call("POST", path, "application/yaml", file), Difference.class);
    }

    /** Each query's status, as the server wrote it. */
    public JsonNode queries() throws IOException {
        return everyPage("queries");
    }

    public void deleteQuery(String name) throws IOException {
        call("DELETE", "queries/" + segment(name), JSON, "");
    }

    public List<SourceStatus> sources() throws IOException {
        return Json.readList(Json.write(everyPage("sources")), SourceStatus.class);
    }

    public NetworkStatus network() throws IOException {
        return Json.read(get("hubs"), NetworkStatus.class);
    }

    /** The items' present values, as the server wrote them. */
    public JsonNode values(List<String> items, @Nullable String maxAge, @Nullable String from) throws IOException {
        String query = items.stream().map(item -> "item=" + segment(item)).collect(Collectors.joining("&"))
                + (maxAge == null ? "" : "&maxAge=" + segment(maxAge))
                + (from == null ? "" : "&from=" + segment(from));
        return Json.read(get("values?" + query), JsonNode.class);
    }

    /** Returns the source's credentials. */
    public JsonNode addSource(String name, boolean rotate) throws IOException {
        String body = Json.write(Map.of("name", name));
        return Json.read(call("POST", "sources?rotate=" + rotate, JSON, body), JsonNode.class);
    }

    public void ensureSources(Collection<String> names) throws IOException {
        call("PUT", "sources", JSON, Json.write(names));
    }

    public void deleteSource(String name) throws IOException {
        call("DELETE", "sources/" + segment(name), JSON, "");
    }

    /** Hands over every alert with a greater sequence number, oldest first. */
    public void alerts(long after, Consumer<Alert> sink) throws IOException {
        List<Alert> page = page(after, PAGE);
        page.forEach(sink);
        while (page.size() == PAGE) {
            page = page(page.get(PAGE - 1).sequence(), PAGE);
            page.forEach(sink);
        }
    }

    /** The newest alert's sequence number, or 0, found by bisection so that a long history is not fetched. */
    public long lastSequence() throws IOException {
        long low = 0;
        long high = PAGE;
        while (!page(high, 1).isEmpty()) {
            low = high;
            high *= 2;
        }
        while (high - low > PAGE) {
            long middle = (low + high) / 2;
            if (page(middle, 1).isEmpty()) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return page(low, PAGE).stream().mapToLong(Alert::sequence).max().orElse(low);
    }

    public List<Toll> traffic() throws IOException {
        return Json.readList(get("traffic"), Toll.class);
    }

    public List<DeadLetter> deadLetters() throws IOException {
        return Json.readList(get("dead-letters"), DeadLetter.class);
    }

    /** Streams the answer into a file that exists. */
    public void download(String path, Path file) throws IOException {
        call(
                "GET",
                path,
                JSON,
                "",
                answer -> answer.statusCode() == 200
                        ? BodySubscribers.mapping(BodySubscribers.ofFile(file), written -> "")
                        : BodySubscribers.ofString(UTF_8));
    }

    private ArrayNode everyPage(String list) throws IOException {
        ArrayNode all = Json.mapper().createArrayNode();
        ArrayNode page;
        do {
            String after = all.path(all.size() - 1).path("name").asText();
            page = Json.read(get(list + "?after=" + segment(after) + "&limit=" + NAMES_A_PAGE), ArrayNode.class);
            all.addAll(page);
        } while (page.size() == NAMES_A_PAGE);
        return all;
    }

    private List<Alert> page(long after, int limit) throws IOException {
        return Json.readList(get("alerts?after=" + after + "&limit=" + limit), Alert.class);
    }

    String get(String path) throws IOException {
        return call("GET", path, JSON, "");
    }

    String call(String method, String path, String type, String body) throws IOException {
        return call(method, path, type, body, BodyHandlers.ofString(UTF_8));
    }

    private String call(String method, String path, String type, String body, BodyHandler<String> reader)
            throws IOException {
        HttpResponse<String> response = send(
                HttpRequest.newBuilder(URI.create(target.url() + "/api/" + path))
                        .header("Authorization", target.authorization())
                        .header("Content-Type", type)
                        .timeout(ANSWER_WITHIN)
                        .method(method, body.isEmpty() ? BodyPublishers.noBody() : BodyPublishers.ofString(body))
                        .build(),
                reader);
        return response.statusCode() / 100 == 2 ? response.body() : refuse(response);
    }

    private HttpResponse<String> send(HttpRequest request, BodyHandler<String> reader) throws IOException {
        try {
            return Patience.send(http, request, reader);
        } catch (ConnectException e) {
            throw new Unavailable("no server answers at " + target.url() + "; is 'kakt serve' running?");
        } catch (IOException e) {
            if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                    .anyMatch(CertificateException.class::isInstance)) {
                throw new IOException(
                        "the certificate of " + target.url()
                                + " is not trusted for that name (--ca takes its CA's file): " + e.getMessage(),
                        e);
            }
            throw new Unavailable("the server at " + target.url() + " did not answer: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private String refuse(HttpResponse<String> response) throws IOException {
        int status = response.statusCode();
        if (!response.headers().firstValue("Content-Type").orElse("").contains("problem+json")) {
            throw new Unavailable(target.url() + " answered " + status + "; it is not a Kakt server that is ready");
        }
        String detail =
                Json.read(response.body(), JsonNode.class).path("detail").asText("status " + status);
        if (status == 401 || status == 403) {
            throw new IOException("the server at " + target.url() + " refused the credentials: " + detail);
        }
        if (status < 500) {
            throw status == 409 ? new Conflict(detail) : new IllegalArgumentException(detail);
        }
        throw status == 503 ? new Unavailable(detail) : new IOException(detail);
    }

    /** Dots are escaped too, or the names {@code .} and {@code ..} would be steps in the path. */
    static String segment(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20").replace(".", "%2E");
    }
}
