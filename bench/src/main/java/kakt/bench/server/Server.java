package kakt.bench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kakt.cli.server.Api;
import kakt.cli.server.Target;
import kakt.client.Connections;
import kakt.client.Link;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;

/** A {@code kakt serve} of its own, in a temporary home and on free loopback ports. */
public final class Server implements AutoCloseable {
    private static final int FIRST_OFFSET = 3000;
    private static final int OFFSETS_TRIED = 100;

    private final Scratch scratch;
    private final ServerHome home;
    private final ProcessBuilder command;
    private Process process;

    private Server(Checkout checkout, Path installation, String javaOptions) throws IOException {
        scratch = Scratch.create();
        home = new ServerHome(scratch.folder().resolve("home"));
        command = checkout.kakt(installation, "serve", "--json").redirectError(errors().toFile());
        command.environment().put("KAKT_HOME", home.folder().toString());
        command.environment().put("KAKT_PORT_OFFSET", Integer.toString(freeOffset()));
        command.environment().merge("KAKT_JAVA_OPTS", javaOptions, (users, ours) -> ours + " " + users);
        process = command.start();
    }

    public static Server start(Checkout checkout) throws IOException {
        return start(checkout, checkout.installation(), "");
    }

    public static Server start(Checkout checkout, Path installation, String javaOptions) throws IOException {
        Server server = new Server(checkout, installation, javaOptions);
        server.awaitReady();
        return server;
    }

    public ServerAccess access() throws IOException {
        return home.access().orElseThrow();
    }

    public Api api() throws IOException {
        return new Api(Target.of(access()));
    }

    public Connection connect() throws IOException, JMSException {
        ServerAccess access = access();
        return Connections.open(access.brokerUrl(), access.user(), access.password());
    }

    public Link link() throws IOException {
        ServerAccess access = access();
        return Link.open(access.brokerUrl(), access.user(), access.password());
    }

    public Path home() {
        return home.folder();
    }

    public void stop() {
        process.destroy();
        process.onExit().join();
    }

    public void startAgain() throws IOException {
        process = command.start();
        awaitReady();
    }

    @Override
    public void close() {
        stop();
        scratch.close();
    }

    /** A server that fails leaves its home behind, for the sake of its log. */
    private void awaitReady() throws IOException {
        if (process.inputReader(UTF_8).readLine() == null) {
            scratch.keep();
            List<String> said = Files.readAllLines(errors());
            throw new IOException(said.isEmpty() ? "the server did not start" : said.get(said.size() - 1));
        }
    }

    private Path errors() {
        return scratch.folder().resolve("errors");
    }

    private static int freeOffset() throws IOException {
        return IntStream.range(FIRST_OFFSET, FIRST_OFFSET + OFFSETS_TRIED)
                .mapToObj(Ports::new)
                .filter(ports -> isFree(ports.http()) && isFree(ports.management()) && isFree(ports.broker()))
                .findFirst()
                .orElseThrow(() -> new IOException("no ports are free for a server"))
                .offset();
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
