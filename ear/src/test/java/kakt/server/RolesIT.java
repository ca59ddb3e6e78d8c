package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kakt.format.Json;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.qpid.jms.JmsConnectionFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every route, port and protocol, as each kind of caller. */
class RolesIT extends ServerTest {
    private static final Set<String> OF_SOURCES = Set.of("POST /api/publish", "GET /api/listen");
    private static final Set<String> READ_BY_OPERATORS_ALONE = Set.of("GET /api/users", "GET /api/backup");
    private static final Path PAGE = Path.of("../web/src/main/webapp");

    private enum Who {
        NOBODY,
        IMPOSTOR,
        SOURCE,
        VIEWER,
        OPERATOR
    }

    private final Map<Who, Rest> logins = new EnumMap<>(Who.class);

    @BeforeEach
    void logIn() {
        addSource("other");
        logins.put(Who.NOBODY, new Rest(null, null));
        logins.put(Who.IMPOSTOR, new Rest(operator.user(), "wrong"));
        logins.put(Who.SOURCE, new Rest("s", addSource("s").password()));
        logins.put(Who.VIEWER, addUser("vera", "viewer"));
        logins.put(Who.OPERATOR, addUser("otto@example.org", "operator"));
    }

    @Test
    void eachCallOfTheApiAdmitsItsRolesAlone() {
        JsonNode paths = Json.read(operator.succeed("GET", "openapi.json", ""), JsonNode.class)
                .get("paths");
        assertThat(paths.size()).isGreaterThan(20);
        paths.forEachEntry((path, methods) -> methods.forEachEntry((verb, described) -> {
            String method = verb.toUpperCase(Locale.ROOT);
            expectAdmission(method, path.replaceAll("\\{\\w+}", "none"), rolesFor(method + " " + path));
        }));
    }

    @Test
    void thePageAndAllElseNeedAViewer() throws IOException {
        List<String> paths = new ArrayList<>(List.of("/", "/webjars/uplot/1.6.30/dist/uPlot.min.css", "/password"));
        paths.addAll(List.of("/nothing", "/error", "/signed-in", "/health/ready", "/api/../index.html"));
        try (Stream<Path> files = Files.walk(PAGE)) {
            files.filter(file -> Files.isRegularFile(file) && !file.startsWith(PAGE.resolve("WEB-INF")))
                    .forEach(file -> paths.add("/" + PAGE.relativize(file)));
        }
        paths.forEach(path -> expectAdmission("GET", path, Set.of(Who.VIEWER, Who.OPERATOR)));
        expectAdmission("HEAD", "/api/users", Set.of(Who.OPERATOR));
    }

    @Test
    void noSpellingOfAPathOrMethodGetsRoundTheRoles() {
        for (String path : List.of(
                "/api/publish/../users",
                "/api/queries/../users",
                "/api/users;x=publish",
                "/api/%75sers",
                "/api//users")) {
            for (Who who : List.of(Who.NOBODY, Who.SOURCE, Who.VIEWER)) {
                assertThat(status(who, "GET", path)).as(who + " " + path).isBetween(400, 499);
            }
        }
        for (String method : List.of("OPTIONS", "PATCH", "TRACE")) {
            assertThat(status(Who.NOBODY, method, "/api/queries")).isIn(401, 405);
        }
        assertThat(status(Who.OPERATOR, "GET", "/WEB-INF/web.xml")).isEqualTo(404);
    }

    @Test
    void theManagementPortGivesOnlyTheProbes() {
        URI management = TestHome.access().readinessUrl();
        assertSoftly(all -> logins.forEach((who, login) -> {
            for (String path : List.of("/management", "/management-upload", "/metrics", "/console/index.html")) {
                all.assertThat(Rest.send(request(who, "GET", management.resolve(path)))
                                .statusCode())
                        .as(who + " " + path)
                        .isIn(302, 401, 403, 404, 405);
            }
        }));
        for (String probe : List.of("/health/ready", "/health/live")) {
            assertThat(Rest.send(HttpRequest.newBuilder(management.resolve(probe)))
                            .statusCode())
                    .isEqualTo(200);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"core", "AMQP", "STOMP"})
    void eachProtocolAdmitsEachRoleToItsOwnAddressesAlone(String protocol) {
        Map<String, Set<Who>> rights = Map.of(
                "send kakt.in.s", Set.of(Who.SOURCE, Who.OPERATOR),
                "send kakt.in.other", Set.of(Who.OPERATOR),
                "send kakt.updates", Set.of(),
                "send activemq.management", Set.of(),
                "read kakt.out.s", Set.of(Who.SOURCE, Who.OPERATOR),
                "read kakt.out.other", Set.of(Who.OPERATOR),
                "read kakt.alerts", Set.of(Who.OPERATOR),
                "read kakt.alerts.view", Set.of(Who.VIEWER, Who.OPERATOR),
                "read kakt.#", Set.of(),
                "read activemq.notifications", Set.of());

        assertSoftly(all -> rights.forEach((act, admitted) -> all.assertThat(Stream.of(Who.values())
                        .filter(who -> isAllowed(protocol, logins.get(who), act.startsWith("send"), act.substring(5))))
                .as(act)
                .containsExactlyInAnyOrderElementsOf(admitted)));
    }

    private static Set<Who> rolesFor(String call) {
        if (OF_SOURCES.contains(call)) {
            return Set.of(Who.SOURCE);
        }
        boolean reads = call.startsWith("GET ") && !READ_BY_OPERATORS_ALONE.contains(call);
        return reads || call.equals("DELETE /api/session") ? Set.of(Who.VIEWER, Who.OPERATOR) : Set.of(Who.OPERATOR);
    }

    private void expectAdmission(String method, String path, Set<Who> admitted) {
        for (Who who : Who.values()) {
            var answer = assertThat(status(who, method, path)).as(who + " " + method + " " + path);
            if (admitted.contains(who)) {
                answer.isLessThan(500).isNotIn(401, 403);
            } else {
                answer.isEqualTo(who == Who.NOBODY || who == Who.IMPOSTOR ? 401 : 403);
            }
        }
    }

    private int status(Who who, String method, String path) {
        HttpRequest.Builder request =
                request(who, method, URI.create(TestHome.access().url() + path));
        return Rest.send(path.endsWith("/trial") ? withOnePart(request) : request)
                .statusCode();
    }

    /** The container refuses any other type before it asks who is calling. */
    private static HttpRequest.Builder withOnePart(HttpRequest.Builder request) {
        return request.header("Content-Type", "multipart/form-data; boundary=b")
                .POST(HttpRequest.BodyPublishers.ofString(
                        "--b\r\nContent-Disposition: form-data; name=\"options\"\r\n\r\n{}\r\n--b--\r\n"));
    }

    private HttpRequest.Builder request(Who who, String method, URI address) {
        return who == Who.NOBODY
                ? HttpRequest.newBuilder(address).method(method, HttpRequest.BodyPublishers.noBody())
                : logins.get(who).request(method, "", "").uri(address);
    }

    private static boolean isAllowed(String protocol, Rest login, boolean sends, String address) {
        if (protocol.equals("STOMP")) {
            try (var stomp = new Stomp()) {
                return stomp.connect(login.user(), login.password())
                        && (sends ? stomp.send(address) : stomp.subscribe(address));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        String url = TestHome.access().brokerUrl();
        ConnectionFactory factory = protocol.equals("core")
                ? new ActiveMQConnectionFactory(url)
                : new JmsConnectionFactory(url.replace("tcp:", "amqp:"));
        try (Connection connection = factory.createConnection(login.user(), login.password())) {
            Session session = connection.createSession();
            if (sends) {
                session.createProducer(session.createQueue(address))
                        .send(session.createTextMessage("{\"values\": {\"" + address + "\": 1}}"));
            } else {
                session.createConsumer(session.createTopic(address));
            }
            return true;
        } catch (JMSException refused) {
            return false;
        }
    }
}
