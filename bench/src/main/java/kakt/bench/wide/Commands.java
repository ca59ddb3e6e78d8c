package kakt.bench.wide;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kakt.bench.server.Checkout;
import kakt.bench.server.Scratch;
import kakt.bench.server.Server;
import kakt.format.Json;
import kakt.traces.generate.GeneratedMarket;

/** The command line, from the start of its process to the end. */
final class Commands {
    private Commands() {}

    /** A generated file of so many rows, and one sum whose limit is the mean of its opening prices. */
    static void backtest(Rig rig) throws IOException, JMSException, InterruptedException {
        long seed = rig.loads().market().seed();
        GeneratedMarket market = new GeneratedMarket(seed, rig.size());
        List<String> items = market.items();
        double[] opening = {0};
        new GeneratedMarket(seed, items.size()).read((timeMs, item, value) -> opening[0] += value.doubleValue());
        try (Scratch scratch = Scratch.create()) {
            Path trace = scratch.folder().resolve("trace.csv");
            market.write(trace);
            String queries = write(scratch, new Sketch().query("total", items, opening[0] / items.size()));
            double seconds = Rig.seconds(() -> {
                String result = run(scratch.folder(), "backtest", "--json", queries, trace.toString());
                Rig.require(Json.read(result, JsonNode.class).path("changes").asLong() == rig.size(), "rows were lost");
            });
            rig.sink().figure("whole command", seconds, "s");
            rig.sink().figure("rows", rig.size() / seconds, "/s");
        }
    }

    /** Against a server with so many queries. */
    static void startUp(Rig rig) throws IOException, JMSException, InterruptedException {
        Sketch sketch = new Sketch();
        Sketch.names("query-", rig.size()).forEach(name -> sketch.query(name, Sketch.names("item-", 8), 1));
        try (Scratch scratch = Scratch.create();
                Server server = rig.server()) {
            String queries = write(scratch, sketch);
            rig.timeRepeated("kakt --version", () -> run(server.home(), "--version"));
            rig.timeRepeated("kakt alerts", () -> run(server.home(), "alerts"));
            rig.timeRepeated("kakt apply", () -> run(server.home(), "apply", queries));
            rig.timeRepeated("kakt status", () -> run(server.home(), "status"));
        }
    }

    private static String write(Scratch scratch, Sketch sketch) throws IOException {
        return Files.writeString(scratch.folder().resolve("queries.json"), sketch.text())
                .toString();
    }

    private static String run(Path home, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = Checkout.current().script(arguments).redirectError(Redirect.INHERIT);
        command.environment().put("KAKT_HOME", home.toString());
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        Rig.require(process.waitFor() == 0, "kakt " + arguments[0] + " failed");
        return output;
    }
}
