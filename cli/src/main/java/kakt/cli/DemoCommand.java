package kakt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import kakt.cli.replay.Replay;
import kakt.cli.server.Api;
import kakt.cli.server.Environment;
import kakt.cli.server.LocalServer;
import kakt.format.QueryFile;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerHome;
import kakt.traces.backtest.Setup;
import kakt.traces.file.Trace;
import kakt.traces.generate.GeneratedMarket;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "demo", description = "Start a throw-away server, replay a trace through it, and print the alerts.")
final class DemoCommand implements Callable<Integer> {
    private static final GeneratedMarket MARKET = new GeneratedMarket(1, 100_000);
    private static final int OFFSET_STEP = 100;
    private static final int LAST_OFFSET = 1_000;

    @Parameters(index = "0", arity = "0..1", paramLabel = "QUERIES", description = "A query file of your own.")
    @Nullable
    Path file;

    @Parameters(index = "1..*", paramLabel = "TRACE", description = TraceOptions.TRACE)
    List<String> traces = new ArrayList<>();

    @Option(names = "--hubs", description = "Instead, start four hubs in two servers, with a query that spans them.")
    boolean hubs;

    @Mixin
    final ReplayOptions manner = new ReplayOptions();

    @Mixin
    final Output output = new Output();

    @Mixin
    final TraceOptions reading = new TraceOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (hubs) {
            return hubs();
        }
        if (file != null && traces.isEmpty()) {
            throw new IllegalArgumentException("give a query file and a trace, or neither");
        }
        String queries = file == null ? resource("demo.yaml") : QueryText.read(file);
        Trace trace = file == null ? MARKET : reading.open(traces);
        trace.require(Setup.items(QueryFile.parse(queries)));
        Replay.Manner how = manner.manner();
        Ports chosen = Environment.ports().orElse(null);
        ServerHome home = new ServerHome(Files.createTempDirectory("kakt-demo"));
        output.remark("Starting a server in " + home.folder());
        try (LocalServer server = launch(home, chosen)) {
            server.awaitReady();
            new Api(server.target()).apply(queries, false, false);
            output.remark("The dashboard is at " + server.access().signInUrl());
            output.remark(file == null ? "Replaying generated prices against\n\n" + queries : "Replaying");
            Replay.Result result = new Replay(server.target(), trace, how).run(output::remark);
            output.result(result, () -> ReplayCommand.lines(result));
            linger(server, home);
        }
        return 0;
    }

    private int hubs() throws IOException, InterruptedException {
        if (file != null || manner.lockstep || manner.plain || manner.speed != null) {
            throw new IllegalArgumentException(
                    "--hubs plays its own query and prices; give it no file or manner of replay");
        }
        ServerHome home = new ServerHome(Files.createTempDirectory("kakt-demo"));
        ServerHome other = new ServerHome(Files.createTempDirectory("kakt-demo"));
        output.remark("Starting two servers, in " + home.folder() + " and " + other.folder());
        try (LocalServer west = launch(home, Environment.ports().orElse(null));
                LocalServer east = launch(other, new Ports(west.ports().offset() + 1))) {
            west.awaitReady();
            east.awaitReady();
            try (HubsDemo demo = new HubsDemo(west.target(), east.target())) {
                HubsDemo.Result result = demo.run(resource("demo-hubs.yaml"), output);
                output.result(result, result::lines);
                linger(west, home);
            }
        }
        return 0;
    }

    private void linger(LocalServer server, ServerHome home) throws IOException, InterruptedException {
        if (Environment.isTerminal()) {
            if (file == null && !hubs) {
                new Encore(MARKET).playInBackground(server.target(), output::remark);
            }
            output.remark("""

                    The server runs until Ctrl-C. This link signs in to its dashboard:
                      %s
                    Or try:
                      KAKT_HOME=%s ./kakt status""".formatted(server.access().signInUrl(), home.folder()));
            server.awaitEnd();
        }
    }

    /** Unless the user chose ports, it steps aside for a server that is running. */
    private static LocalServer launch(ServerHome home, @Nullable Ports chosen) throws IOException {
        for (int offset = 0; ; offset += OFFSET_STEP) {
            try {
                return LocalServer.launch(home, chosen != null ? chosen : new Ports(offset), () -> remove(home));
            } catch (IOException e) {
                if (chosen != null || offset == LAST_OFFSET || !(e.getCause() instanceof BindException)) {
                    remove(home);
                    throw e;
                }
            }
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(DemoCommand.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static void remove(ServerHome home) {
        try (Stream<Path> paths = Files.walk(home.folder())) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            System.err.println("kakt: could not remove " + home.folder() + ": " + e.getMessage());
        }
    }
}
