package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import kakt.cli.server.Api;
import kakt.cli.server.Readiness;
import kakt.cli.server.Target;
import kakt.client.Source;
import kakt.engine.alert.Alert;
import kakt.engine.status.SourceStatus;
import kakt.jms.server.NodeRole;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** A {@code kakt serve}; most integration tests share one. Its home is under {@code target}, for a post-mortem. */
final class Served implements AutoCloseable {
    static final int PORT_OFFSET = Integer.getInteger("kakt.portOffset", 1300);

    private final Path home;
    final Shell shell;
    private Shell.Job serve;

    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Served.class;
        }

        @Override
        public Served resolveParameter(ParameterContext parameter, ExtensionContext context) {
            try {
                Served served = context.getRoot()
                        .getStore(ExtensionContext.Namespace.GLOBAL)
                        .getOrComputeIfAbsent(Served.class, type -> new Served(), Served.class);
                served.start();
                return served;
            } catch (IOException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private Served() {
        this(Shell.ROOT.resolve("cli/target/it-" + System.currentTimeMillis()), PORT_OFFSET, Map.of());
    }

    Served(Path folder, int portOffset, Map<String, String> settings) {
        home = folder.resolve("home");
        Map<String, String> environment = new HashMap<>(settings);
        environment.putAll(Map.of("KAKT_HOME", home.toString(), "KAKT_PORT_OFFSET", "" + portOffset));
        shell = new Shell(folder, environment);
    }

    /** Does nothing if it is running, and does not wait. */
    void launch() throws IOException {
        if (serve == null || !serve.process().isAlive()) {
            Files.createDirectories(shell.folder());
            serve = shell.kakt("serve");
        }
    }

    /** Waits until it has been ready. */
    void start() throws IOException {
        launch();
        await().atMost(Duration.ofMinutes(5))
                .until(() -> serve.out().contains("ready") || !serve.process().isAlive());
        assertThat(serve.out()).as(serve.err()).contains("ready");
    }

    /** Sends {@code kill -9} to WildFly, if it runs, and waits for the command to end. */
    void kill() {
        if (serve != null) {
            List<ProcessHandle> children = serve.process().children().toList();
            children.forEach(ProcessHandle::destroyForcibly);
            serve.process().destroy();
            serve.process().onExit().join();
        }
    }

    boolean is(NodeRole role) {
        try {
            return new ServerHome(home).access().flatMap(Readiness::of).equals(Optional.of(role));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ServerAccess access() throws IOException {
        return new ServerHome(home).access().orElseThrow();
    }

    Shell.Job serve() {
        return serve;
    }

    ProcessHandle wildFly() {
        return serve.process()
                .children()
                .filter(child -> child.info().command().orElse("").endsWith("java"))
                .findFirst()
                .orElseThrow();
    }

    Target target() throws IOException {
        return Target.of(access());
    }

    Api api() throws IOException {
        return new Api(target());
    }

    /** Makes these the only queries, with no source or value left from another test. */
    void apply(String file) throws IOException {
        Api api = api();
        api.apply("queries: []", true, false);
        for (SourceStatus source : api.sources()) {
            api.deleteSource(source.name());
        }
        api.apply(file, true, false);
    }

    String password(String source) throws IOException {
        return api().addSource(source, true).path("password").asText();
    }

    Source connect(String source) throws IOException {
        return Source.connect(target().brokerUrl(), source, password(source));
    }

    JsonNode query(String name) throws IOException {
        return api().queries()
                .valueStream()
                .filter(query -> query.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    void awaitState(String query, String state) {
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptionsInstanceOf(Api.Unavailable.class)
                .until(() -> query(query).path("state").asText().equals(state));
    }

    List<Alert> alerts(String query) throws IOException {
        List<Alert> alerts = new ArrayList<>();
        api().alerts(0, alerts::add);
        return alerts.stream().filter(alert -> alert.query().equals(query)).toList();
    }

    static void eventually(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(1)).until(condition);
    }

    @Override
    public void close() {
        serve.process().destroy();
        serve.process().onExit().join();
    }
}
