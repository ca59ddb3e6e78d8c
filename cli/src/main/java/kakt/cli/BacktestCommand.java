package kakt.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import kakt.engine.Strategy;
import kakt.engine.query.Plan;
import kakt.format.Json;
import kakt.format.Quantities;
import kakt.traces.backtest.Backtest;
import kakt.traces.backtest.Result;
import kakt.traces.backtest.Setup;
import kakt.traces.backtest.report.Recording;
import kakt.traces.backtest.report.Report;
import kakt.traces.file.Trace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "backtest",
        description = "Show what queries would have done on a trace, and at what cost. Needs no server.")
final class BacktestCommand implements Callable<Integer> {
    private static final long LONGEST_LATENCY_MS = 3_600_000;

    @Parameters(index = "0", paramLabel = "QUERIES", description = "A query file.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Parameters(index = "1..*", paramLabel = "TRACE", arity = "1..*", description = TraceOptions.TRACE)
    List<String> traces = new ArrayList<>();

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description = "bands (the default), pull, hybrid, push-cea, push-cea-one-sided, pull-cea or hy-cea.")
    String strategy = Strategy.BANDS.toString();

    @Option(
            names = "--latency",
            paramLabel = "TIME",
            description = "Each message's delay, such as 20ms (default: none).")
    String latency = "0";

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page with charts.")
    @Nullable
    Path report;

    @Mixin
    final Output output = new Output();

    @Mixin
    final TraceOptions reading = new TraceOptions();

    @Override
    public Integer call() throws IOException {
        ReportFile.check(report);
        Setup setup = Setup.of(plan(), Strategy.named(strategy), latencyMs());
        PrintWriter out = output.command.commandLine().getOut();
        try (Spool alerts = new Spool()) {
            Recording recording = report == null
                    ? null
                    : new Recording(setup.scenario().plan().queries());
            Wiretap wiretap = new Wiretap((atMs, alert) -> {
                alerts.add(output.json ? Json.write(alert) : Output.printable(Text.alert(alert)));
                if (recording != null) {
                    recording.alert(atMs, alert);
                }
            });
            Result result = play(new Backtest(setup, wiretap), recording);
            BacktestSummary summary = new BacktestSummary(setup, result, wiretap.bytes());
            summary.print(out, alerts.lines(), output.json);
            if (report != null && recording != null) {
                String title = "Backtest of " + file.getFileName();
                Files.writeString(report, new Report(recording, result, reading.zone).html(title, summary.lines()));
                output.remark("Wrote " + report);
            }
        }
        return 0;
    }

    private Result play(Backtest backtest, @Nullable Recording recording) {
        try (Progress progress = new Progress(output.command.commandLine().getErr())) {
            Trace trace = progress.of(reading.open(traces));
            return backtest.play(trace, (timeMs, values) -> {
                if (recording != null) {
                    recording.stamp(timeMs, values, backtest.changes(), backtest.messages());
                }
            });
        }
    }

    private Plan plan() {
        Plan plan = QueryText.readForSimulation(file);
        if (plan.queries().isEmpty()) {
            throw new IllegalArgumentException(file + ": no query to backtest");
        }
        return plan;
    }

    private long latencyMs() {
        long millis;
        try {
            millis = Quantities.millis(latency);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("--latency: " + e.getMessage(), e);
        }
        if (millis > LONGEST_LATENCY_MS) {
            throw new IllegalArgumentException("--latency must be at most 1h");
        }
        return millis;
    }
}
