package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kakt.cli.Served.eventually;
import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityRuntimeException;
import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import kakt.client.Source;
import kakt.engine.alert.Alert;
import kakt.jms.server.NodeRole;
import kakt.jms.server.ServerHome;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Two nodes on PostgreSQL and an external Artemis. The order only saves a start: each test stands alone. */
@EnabledIfSystemProperty(named = "kakt.peers", matches = "true")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ProductionIT {
    private static final Duration LONGEST_FAIL_OVER = Duration.ofSeconds(30);

    private static Production production;
    private Served active;
    private Served standby;

    @BeforeAll
    static void create() throws Exception {
        production = new Production(Served.PORT_OFFSET + 10);
    }

    @AfterAll
    static void stop() throws IOException {
        production.close();
    }

    @BeforeEach
    void start() throws IOException {
        production.start();
        active = production.active();
        standby = production.standby();
    }

    @Test
    @Order(1)
    void aStandbyIsLiveButNotReadyAndSaysSo() throws Exception {
        URI probe = standby.access().readinessUrl();
        assertThat(get(probe.resolve("live")).statusCode()).isEqualTo(200);
        assertThat(get(probe).statusCode()).isEqualTo(503);
        HttpResponse<String> refusal = get(standby.target().url().resolve("/api/queries"));
        assertThat(refusal.statusCode()).isEqualTo(503);
        assertThat(refusal.body()).contains("standby");
        assertThatThrownBy(standby.api()::queries).hasMessageContaining("standby");
        eventually(() -> standby.serve().out().contains("standby"));
    }

    @Test
    @Order(2)
    void theBrokerIsClosedAndNoPasswordIsWrittenDown() throws Exception {
        active.password("other");
        String old = active.password("guarded");
        String password = active.password("guarded");
        String url = production.broker.url();
        assertThatThrownBy(() -> new PlainSource(url, "guarded", old)).isInstanceOf(JMSSecurityRuntimeException.class);
        try (var source = new PlainSource(url, "guarded", password)) {
            source.send("own", 1);
            for (String queue : List.of("kakt.in.other", "kakt.updates", "kakt.last.guarded", "activemq.management")) {
                assertThatThrownBy(() -> source.sendTo(queue, "own", 1)).isInstanceOf(JMSRuntimeException.class);
            }
        }
        active.api().deleteSource("guarded");
        assertThatThrownBy(() -> new PlainSource(url, "guarded", password))
                .isInstanceOf(JMSSecurityRuntimeException.class);

        String[] secrets = {password, production.database.password, production.broker.password};
        assertThat(Files.readString(production.broker.instance.resolve("log/audit.log")))
                .contains("guarded");
        assertThat(active.wildFly().info().commandLine().orElseThrow()).doesNotContain(secrets);
        try (Stream<Path> files = Files.walk(production.folder)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(log|out|err|xml|yaml|properties)"))
                    .toList()) {
                assertThat(Stream.of(secrets).filter(new String(Files.readAllBytes(file), UTF_8)::contains))
                        .as(file.toString())
                        .isEmpty();
            }
        }
    }

    @Test
    @Order(2)
    void theBrokerReadsTheBacklogAndLimitsAStompFrame() throws Exception {
        active.apply("queries: [{name: gauged, items: [G], when: sum >= 1}]");
        try (var source = new PlainSource(production.broker.url(), "gauged", active.password("gauged"))) {
            source.send("G", 1);
            active.awaitState("gauged", "firing");
        }
        URI broker = URI.create(production.broker.url());
        try (Socket socket = new Socket(broker.getHost(), broker.getPort())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write("CONNECT\ncontent-length:600000000\n\n".getBytes(UTF_8));
            socket.getOutputStream().write(new byte[33 << 20]);
            assertThat(socket.getInputStream().readNBytes(5)).asString(UTF_8).isEqualTo("ERROR");
        }
        assertThat(production.broker.instance.resolve("log/artemis.log"))
                .content()
                .doesNotContain("slows no sender");
    }

    @Test
    @Order(3)
    void theActiveNodeOutlivesTheBrokerAndTheDatabase() throws Exception {
        active.apply("queries: [{name: sturdy, items: [A, B], when: sum >= 100, for: 300ms}]");
        ProcessHandle wildFly = active.wildFly();
        String password = active.password("plain");
        try (Source client = active.connect("client")) {
            client.update("A", 10);
            try (var plain = new PlainSource(production.broker.url(), "plain", password)) {
                plain.send("B", 10);
                active.awaitState("sturdy", "ok");
                plain.send("B", 11);
            }

            production.broker.kill();
            eventually(() -> active.is(NodeRole.NO_BROKER));
            client.update("A", 89);
            production.broker.start();
            assertThat(production.active()).isSameAs(active);
            active.awaitState("sturdy", "firing");

            production.database.kill();
            client.update("A", 1);
            Path log = new ServerHome(Path.of(active.shell.environment().get("KAKT_HOME"))).log();
            eventually(() -> Files.readString(log).contains("Could not commit to the database"));
            eventually(() -> standby.is(NodeRole.NO_DATABASE));
            production.database.start();
            active.awaitState("sturdy", "ok");
        }
        assertThat(active.alerts("sturdy")).extracting(Alert::state).containsExactly(FIRING, RESOLVED);
        assertThat(active.wildFly()).isEqualTo(wildFly);
    }

    @Test
    @Order(4)
    void aNodeFrozenInTheMiddleOfACommitIsReplacedAndCommitsNothing() throws Exception {
        active.apply("queries: [{name: cold, items: [A, B], when: sum >= 100}]");
        try (Source client = active.connect("client");
                var plain = new PlainSource(production.broker.url(), "plain", active.password("plain"))) {
            client.update("A", 10);
            plain.send("B", 10);
            active.awaitState("cold", "ok");

            List<ProcessHandle> frozen = List.of(active.wildFly());
            try (Writer session = production.database.psql("kakt").process().outputWriter()) {
                session.append("begin; lock table alerts in share mode;\n").flush();
                eventually(() -> locksOnAlerts("mode = 'ShareLock' and granted"));
                plain.send("B", 95);
                eventually(() -> locksOnAlerts("mode = 'RowExclusiveLock' and not granted"));
                Signals.freeze(frozen);
            }
            awaitFailOver("SIGSTOP");
            standby.awaitState("cold", "firing");
            client.update("A", 1);
            standby.awaitState("cold", "ok");
            List<Alert> before = standby.alerts("cold");

            Signals.thaw(frozen);
            eventually(() -> !frozen.get(0).isAlive());
            assertThat(standby.alerts("cold")).isEqualTo(before);
            assertThat(production.database.sql("kakt", "select reading from marks where name = 'last-alert'"))
                    .isEqualTo("" + before.get(1).sequence());
            plain.send("B", 99);
            standby.awaitState("cold", "firing");
        }
        assertThat(standby.alerts("cold")).extracting(Alert::state).containsExactly(FIRING, RESOLVED, FIRING);
        assertThat(production.standby()).isSameAs(active);
    }

    @Test
    @Order(5)
    void aWebhookThatFailsWhileTheActiveNodeDiesGetsEveryAlertInOrder() throws Exception {
        List<String> refused = new CopyOnWriteArrayList<>();
        List<String> taken = new CopyOnWriteArrayList<>();
        var mended = new AtomicBoolean();
        HttpServer hook = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        hook.createContext("/", exchange -> {
            boolean takes = mended.get();
            (takes ? taken : refused).add(exchange.getRequestHeaders().getFirst("webhook-id"));
            exchange.sendResponseHeaders(takes ? 204 : 500, -1);
            exchange.close();
        });
        hook.start();
        active.apply("""
                queries: [{name: told, items: [A, B], when: sum >= 100}]
                notify: [{name: hook, webhook: "http://127.0.0.1:%d/"}]
                """.formatted(hook.getAddress().getPort()));
        try (Source client = active.connect("client");
                var plain = new PlainSource(production.broker.url(), "plain", active.password("plain"))) {
            client.update("A", 10);
            plain.send("B", 95);
            active.awaitState("told", "firing");
            plain.send("B", 10);
            active.awaitState("told", "ok");
            eventually(() -> !refused.isEmpty());

            active.kill();
            plain.send("B", 96);
            awaitFailOver("kill -9");
            standby.awaitState("told", "firing");
            mended.set(true);
            client.update("A", 1);
            eventually(() -> taken.size() >= 4);
        } finally {
            hook.stop(0);
        }
        List<Alert> alerts = standby.alerts("told");
        assertThat(alerts).extracting(Alert::state).containsExactly(FIRING, RESOLVED, FIRING, RESOLVED);
        assertThat(taken).isEqualTo(alerts.stream().map(Alert::id).toList());
        assertThat(refused).containsOnly(alerts.get(0).id());
    }

    private void awaitFailOver(String cause) throws IOException {
        Instant start = Instant.now();
        eventually(() -> standby.is(NodeRole.ACTIVE));
        standby.api().queries();
        Duration took = Duration.between(start, Instant.now());
        System.out.println("Fail-over after " + cause + ": " + took.toMillis() + " ms");
        assertThat(took).isLessThan(LONGEST_FAIL_OVER);
    }

    private static boolean locksOnAlerts(String condition) throws Exception {
        return !production
                .database
                .sql("kakt", "select pid from pg_locks where relation = 'alerts'::regclass and " + condition)
                .isEmpty();
    }

    private static HttpResponse<String> get(URI url) throws Exception {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(url).build(), HttpResponse.BodyHandlers.ofString());
    }
}
