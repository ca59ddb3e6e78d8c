package kakt.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import kakt.engine.query.Plan;
import kakt.traces.backtest.Setup;
import kakt.traces.buses.Spread;
import kakt.traces.file.Trace;
import kakt.traces.sim.Delay;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "spread",
        description =
                "Deal each query's items out over three virtual hubs, and count the reports and grants between them.")
final class SpreadCommand implements Callable<Integer> {
    private static final Delay LINK = new Delay(20, 40);

    @Parameters(index = "0", paramLabel = "QUERIES", description = "A query file.")
    Path file = Path.of("");

    @Parameters(index = "1..*", paramLabel = "TRACE", arity = "1..*", description = TraceOptions.TRACE)
    List<String> traces = new ArrayList<>();

    @Mixin
    final Output output = new Output();

    @Mixin
    final TraceOptions reading = new TraceOptions();

    @Override
    public Integer call() {
        Plan plan = QueryText.readForSimulation(file);
        Trace trace = reading.open(traces);
        trace.require(Setup.items(plan));
        List<Spread> spreads = plan.queries().stream()
                .map(query -> Spread.of(query, trace, LINK, 1))
                .toList();
        output.result(
                spreads,
                () -> Text.optionalTable(
                        List.of("QUERY", "ALERTS", "AS THE ORACLE", "PARTIAL SUMS", "BAND PER ITEM"),
                        spreads.stream().map(SpreadCommand::row).toList()));
        return 0;
    }

    private static List<String> row(Spread spread) {
        return List.of(
                spread.query(),
                Integer.toString(spread.alerts()),
                spread.asTheOracle() ? "yes" : "no",
                Long.toString(spread.partialSums()),
                Long.toString(spread.perItem()));
    }
}
