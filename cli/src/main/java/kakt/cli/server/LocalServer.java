package kakt.cli.server;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;

/** A server that runs as a child of this process, and does not outlive it. */
public final class LocalServer implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);
    private static final int PROBE_EVERY_MILLIS = 100;
    private static final int PROBE_TIMEOUT_MILLIS = 2_000;

    private final ServerHome home;
    private final ServerAccess access;
    private final Ports ports;
    private final Process process;
    private volatile boolean stopping;

    private LocalServer(ServerHome home, ServerAccess access, Ports ports, Process process) {
        this.ports = ports;
        this.home = home;
        this.access = access;
        this.process = process;
    }

    /**
     * Launches the server; see {@link #awaitReady}.
     *
     * @param afterStop runs when this process exits, once the server is gone
     */
    public static LocalServer launch(ServerHome home, Ports ports, Runnable afterStop) throws IOException {
        ServerAccess access = home.prepare(Environment.installation(), ports);
        Process process = home.command(Environment.installation())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        LocalServer server = new LocalServer(home, access, ports, process);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            afterStop.run();
        }));
        server.tieToThisProcess();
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

    public void awaitReady() throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(LONGEST_START);
        while (!isReady()) {
            if (process.waitFor(PROBE_EVERY_MILLIS, TimeUnit.MILLISECONDS)) {
                throw stopped("did not start");
            }
            if (Instant.now().isAfter(deadline)) {
                throw stopped("was not ready within " + LONGEST_START.toMinutes() + " minutes");
            }
        }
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
    public void close() {
        stopping = true;
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, LONGEST_STOP.toSeconds(), TimeUnit.SECONDS)
                .join()
                .destroyForcibly()
                .onExit()
                .join();
    }

    /** No hook runs on {@code kill -9}, so a shell waits on a pipe from this process and passes the blow on. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void tieToThisProcess() throws IOException {
        Process watcher = new ProcessBuilder("sh", "-c", "read -r line || kill -9 \"$0\"", Long.toString(process.pid()))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        process.onExit().thenRun(() -> watcher.toHandle().destroyForcibly());
    }

    private boolean isReady() {
        try {
            var probe = (HttpURLConnection) access.readinessUrl().toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setReadTimeout(PROBE_TIMEOUT_MILLIS);
            try {
                return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                probe.disconnect();
            }
        } catch (IOException notListeningYet) {
            return false;
        }
    }

    private IOException stopped(String how) {
        return new IOException("the server " + how + "; see " + home.log());
    }
}
