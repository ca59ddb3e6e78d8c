package kakt.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import kakt.jms.server.Passwords;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerHome;

/** A copy of WildFly as its makers ship it, set up and started as docs/wildfly.md says. It listens on loopback. */
final class StockWildFly implements AutoCloseable {

    private static final Ports PORTS = new Ports(2400);
    static final String URL = "http://127.0.0.1:" + PORTS.http();

    final String clusterPassword = Passwords.fresh();

    private final Path root;
    private final Path console;
    private final Process process;

    StockWildFly(Unpacked kakt) throws IOException, InterruptedException {
        root = kakt.folder().resolve(System.getProperty("kakt.stock.folder"));
        console = kakt.folder().resolve("console.log");
        String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
        Unpacked.succeed(
                new ProcessBuilder(jar, "xf", System.getProperty("kakt.stock"))
                        .directory(kakt.folder().toFile()),
                kakt.folder());
        Unpacked.succeed(
                script("jboss-cli.sh", "--file=kakt.cli")
                        .directory(kakt.root().resolve("wildfly").toFile()),
                kakt.folder());
        ProcessBuilder server = script("standalone.sh", "--server-config=standalone-full.xml");
        server.command().add("-Djboss.socket.binding.port-offset=" + PORTS.offset());
        server.environment().keySet().removeIf(name -> name.startsWith("KAKT_"));
        process = server.redirectErrorStream(true)
                .redirectOutput(console.toFile())
                .start();
    }

    ServerHome home() {
        return new ServerHome(root.resolve("standalone/data/kakt"));
    }

    String configuration() throws IOException {
        return Files.readString(root.resolve("standalone/configuration/standalone-full.xml"));
    }

    String console() throws IOException {
        return Files.readString(console);
    }

    void awaitReady() throws IOException {
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> !process.isAlive() || console().matches("(?s).*WFLYSRV002[56].*"));
        assertThat(console()).as("a start without errors").contains("WFLYSRV0025");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> anonymousStatus(home().access().orElseThrow().readinessUrl()) == 200);
    }

    static int anonymousStatus(URI url) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(url).build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    @Override
    public void close() {
        Unpacked.stop(process);
    }

    private ProcessBuilder script(String name, String argument) {
        var script = new ProcessBuilder("sh", root.resolve("bin").resolve(name).toString(), argument);
        script.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JDK_JAVA_OPTIONS", System.getenv("KAKT_JAVA_OPTS"),
                        "JBOSS_HOME", root.toString(),
                        "KAKT_CLUSTER_PASSWORD", clusterPassword,
                        "KAKT_URL", URL,
                        "KAKT_BROKER_PORT", Integer.toString(PORTS.broker())));
        return script;
    }
}
