package kakt.cli.server;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kakt.jms.server.Exposure;
import kakt.jms.server.NodeRole;
import kakt.jms.server.Parts;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;
import kakt.jms.server.ThisServer;

/**
 * A server that runs as a child of this process, and does not outlive it. One that asks for it, as a deposed node does,
 * is started again.
 */
public final class LocalServer implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);
    private static final int PROBE_EVERY_MILLIS = 100;
    private static final int FOLLOW_EVERY_MILLIS = 500;

    private final ServerHome home;
    private final ServerAccess access;
    private final Ports ports;
    private final Parts parts;
    private final Exposure exposure;
    private volatile Process process;
    private volatile boolean stopping;

    private LocalServer(ServerHome home, Ports ports, Parts parts, Exposure exposure) throws IOException {
        this.home = home;
        this.ports = ports;
        this.parts = parts;
        this.exposure = exposure;
        access = home.prepare(Environment.installation(), ports, parts, exposure);
        process = spawn(home);
    }

    /** Launches a server on loopback with the embedded database and broker, whatever the environment says. */
    public static LocalServer launch(ServerHome home, Ports ports, Runnable afterStop) throws IOException {
        return launch(home, ports, Parts.EMBEDDED, Exposure.LOOPBACK, afterStop);
    }

    /**
     * Launches the server; see {@link #awaitReady} and {@link #follow}.
     *
     * @param afterStop runs when this process exits, once the server is gone
     */
    public static LocalServer launch(ServerHome home, Ports ports, Parts parts, Exposure exposure, Runnable afterStop)
            throws IOException {
        LocalServer server = new LocalServer(home, ports, parts, exposure);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            afterStop.run();
        }));
        return server;
    }

    public ServerAccess access() {
        return access;
    }

    public Ports ports() {
        return ports;
    }

    public Target target() {
        return Target.of(access);
    }

    /** Returns the first role that is not {@link NodeRole#STARTING}. With the embedded broker, it is active then. */
    public NodeRole awaitReady() throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(LONGEST_START);
        while (true) {
            NodeRole role = Readiness.of(access).orElse(NodeRole.STARTING);
            if (role != NodeRole.STARTING) {
                return role;
            }
            if (process.waitFor(PROBE_EVERY_MILLIS, TimeUnit.MILLISECONDS)) {
                throw stopped("did not start");
            }
            if (Instant.now().isAfter(deadline)) {
                throw stopped("was not ready within " + LONGEST_START.toMinutes() + " minutes");
            }
        }
    }

    /** Tells of each new role. Returns when the server has been told to stop, and throws if it stops by itself. */
    public void follow(Consumer<NodeRole> onChange) throws IOException, InterruptedException {
        do {
            NodeRole told = awaitReady();
            onChange.accept(told);
            while (parts.brokerUrl() != null && !process.waitFor(FOLLOW_EVERY_MILLIS, TimeUnit.MILLISECONDS)) {
                NodeRole role = Readiness.of(access).orElse(told);
                if (role != told && !stopping) {
                    onChange.accept(role);
                }
                told = role;
            }
        } while (process.waitFor() == ThisServer.START_AGAIN && startAgain(onChange));
        awaitEnd();
    }

    /** Returns when the server has been told to stop, and throws if it stops by itself. */
    public void awaitEnd() throws IOException, InterruptedException {
        int status = process.waitFor();
        // Ctrl-C reaches both processes, and this one's shutdown hook may be the slower.
        Thread.sleep(PROBE_EVERY_MILLIS);
        if (!stopping) {
            throw stopped("stopped with status " + status);
        }
    }

    @Override
    public synchronized void close() {
        stopping = true;
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, LONGEST_STOP.toSeconds(), TimeUnit.SECONDS)
                .join()
                .destroyForcibly()
                .onExit()
                .join();
    }

    private synchronized boolean startAgain(Consumer<NodeRole> onChange) throws IOException {
        if (!stopping) {
            onChange.accept(NodeRole.STARTING);
            home.prepare(Environment.installation(), ports, parts, exposure);
            process = spawn(home);
        }
        return !stopping;
    }

    private static Process spawn(ServerHome home) throws IOException {
        Process process = home.command(Environment.installation())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        tieToThisProcess(process);
        return process;
    }

    /** No hook runs on {@code kill -9}, so a shell waits on a pipe from this process and passes the blow on. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private static void tieToThisProcess(Process process) throws IOException {
        Process watcher = new ProcessBuilder("sh", "-c", "read -r line || kill -9 \"$0\"", Long.toString(process.pid()))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        process.onExit().thenRun(() -> watcher.toHandle().destroyForcibly());
    }

    private IOException stopped(String how) throws IOException {
        String why = Files.exists(home.lastWordsFile()) ? ": " + Files.readString(home.lastWordsFile()) : "";
        return new IOException("the server " + how + why + "; see " + home.log());
    }
}
