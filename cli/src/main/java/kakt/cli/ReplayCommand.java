package kakt.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import kakt.cli.replay.Replay;
import kakt.cli.server.Target;
import kakt.traces.file.Trace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Publish a trace to the server. Its sources' present values are forgotten.")
final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "TRACE", arity = "1..*", description = TraceOptions.TRACE)
    List<String> traces = new ArrayList<>();

    @Mixin
    final ReplayOptions manner = new ReplayOptions();

    @Mixin
    final Output output = new Output();

    @Mixin
    final TraceOptions reading = new TraceOptions();

    @Mixin
    final ServerOptions server = new ServerOptions();

    @Option(names = "--broker", paramLabel = "URL", description = "With --url: its broker, as tcp://HOST:61616.")
    @Nullable
    String broker;

    @Override
    public Integer call() throws IOException {
        Replay.Manner how = manner.manner();
        Trace trace = reading.open(traces);
        Target target = server.target(broker);
        Replay.Result result = new Replay(target, trace, how).run(output::remark);
        output.result(result, () -> lines(result));
        return 0;
    }

    static List<String> lines(Replay.Result result) {
        List<String> lines = new ArrayList<>();
        result.alerts().forEach(alert -> lines.add(Text.alert(alert)));
        double saved = Math.floor(1000.0 * (result.changes() - result.messages()) / result.changes()) / 10;
        lines.add(Text.count(result.alerts().size(), "alert") + " from " + Text.count(result.changes(), "change")
                + ", on " + Text.count(result.messages(), "message") + " and "
                + Text.count(result.heartbeats(), "heartbeat")
                + (saved > 0 ? String.format(Locale.ROOT, ": %.1f%% of messages saved", saved) : ""));
        return lines;
    }
}
