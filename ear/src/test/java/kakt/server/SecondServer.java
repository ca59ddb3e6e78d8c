package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import kakt.jms.server.Exposure;
import kakt.jms.server.Parts;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;

/** A real server beside the one that Arquillian manages, with a home and ports of its own. */
final class SecondServer implements AutoCloseable {
    private static final Path INSTALLATION = Path.of(System.getProperty("kakt.server"));

    static final Ports PORTS = new Ports(TestHome.PORTS.offset() + 100);

    private final ServerHome home = new ServerHome(Files.createTempDirectory(INSTALLATION.getParent(), "second"));
    private final Map<String, String> settings;
    private ServerAccess access;
    private Process process;

    SecondServer() throws IOException {
        this(Map.of());
    }

    SecondServer(Map<String, String> settings) throws IOException {
        this.settings = settings;
    }

    void start() throws IOException {
        access = home.prepare(INSTALLATION, PORTS, Parts.EMBEDDED, Exposure.of(settings));
        ProcessBuilder command = home.command(INSTALLATION);
        command.environment().putAll(settings);
        process = command.redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        await().atMost(Duration.ofMinutes(5))
                .failFast("the server ended; see " + home.log(), () -> !process.isAlive())
                .ignoreExceptions()
                .until(() ->
                        Rest.send(HttpRequest.newBuilder(access.readinessUrl())).statusCode() == 200);
    }

    ServerHome home() {
        return home;
    }

    URI url() {
        return access.url();
    }

    String brokerUrl() {
        return access.brokerUrl();
    }

    /** The body of an operator's call, which must succeed. */
    String succeed(String method, String path, String body) {
        HttpResponse<String> response = Rest.send(new Rest(access.user(), access.password())
                .request(method, path, body)
                .uri(access.url().resolve("/api/" + path)));
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 204);
        return response.body();
    }

    /** Ends the server as {@code kill -9} does. */
    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }
}
