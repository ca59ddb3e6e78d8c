package kakt.cli;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static kakt.cli.Served.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kakt.jms.server.Passwords;

/** A broker from Apache's own archive, on loopback, made as docs/production.md says. Its audit log is on. */
final class Artemis implements AutoCloseable {
    private static final Path PROGRAM = Shell.ROOT.resolve("cli/target/apache-artemis-2.40.0/bin/artemis");

    final String password = Passwords.fresh();
    final Path instance;

    private final Shell shell;
    private final int port;
    private Shell.Job broker;

    /** It is as Artemis makes it, until {@link #fitForKakt}. */
    Artemis(Path folder, int port) throws Exception {
        this.port = port;
        instance = folder.resolve("artemis");
        String options = "-Xmx512m " + System.getenv().getOrDefault("KAKT_JAVA_OPTS", "");
        shell = new Shell(Files.createDirectories(folder), Map.of("JAVA_ARGS", options));
        String flags = "--silent --require-login --user kakt.server --role kakt.server --password " + password
                + " --host 127.0.0.1 --default-port " + port + " --no-web --nio --no-autotune"
                + " --no-amqp-acceptor --no-stomp-acceptor --no-mqtt-acceptor --no-hornetq-acceptor";
        shell.start(Stream.concat(
                                Stream.of("sh", PROGRAM.toString(), "create", instance.toString()),
                                Stream.of(flags.split(" ", -1)))
                        .toList())
                .succeeded();
        edit("log4j2.properties", text -> text.replaceAll("(audit_(base|resource).level =) OFF", "$1 INFO"));
    }

    Artemis fitForKakt() throws IOException {
        lockClusterUser();
        copyConfiguration();
        copyJar();
        return this;
    }

    void lockClusterUser() throws IOException {
        Files.write(
                instance.resolve("etc/broker.properties"),
                List.of("clusterPassword=" + Passwords.fresh(), "journalBufferTimeout_NIO=100000"));
    }

    void copyConfiguration() throws IOException {
        try (Stream<Path> files = Files.list(Shell.ROOT.resolve("dist/src/main/broker/etc"))) {
            for (Path file : files.toList()) {
                Files.copy(file, instance.resolve("etc").resolve(file.getFileName()), REPLACE_EXISTING);
            }
        }
    }

    void copyJar() throws IOException {
        Files.copy(Shell.ROOT.resolve("jms-config/target/kakt-broker.jar"), instance.resolve("lib/kakt-broker.jar"));
    }

    void edit(String file, UnaryOperator<String> change) throws IOException {
        Path path = instance.resolve("etc").resolve(file);
        Files.writeString(path, change.apply(Files.readString(path)));
    }

    String url() {
        return "tcp://127.0.0.1:" + port;
    }

    /** What {@code kakt serve} needs to use it, but for the operator's password. */
    Map<String, String> environment() {
        return Map.of("KAKT_BROKER_URL", url(), "KAKT_BROKER_USER", "kakt.server", "KAKT_BROKER_PASSWORD", password);
    }

    /** Does nothing if it is running. */
    void launch() throws IOException {
        if (broker == null || !broker.process().isAlive()) {
            broker = shell.start(List.of(instance.resolve("bin/artemis").toString(), "run"));
        }
    }

    void start() throws IOException {
        launch();
        eventually(() -> broker.out().contains("AMQ221007") || !broker.process().isAlive());
        assertThat(broker.out()).as(broker.err()).contains("Server is now active");
    }

    ProcessHandle process() {
        return broker.process().toHandle();
    }

    /** Sends {@code kill -9}. */
    void kill() {
        if (broker != null) {
            broker.process().destroyForcibly().onExit().join();
        }
    }

    @Override
    public void close() {
        kill();
    }
}
