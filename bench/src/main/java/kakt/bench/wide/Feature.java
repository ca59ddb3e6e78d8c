package kakt.bench.wide;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.List;

/** Something that Kakt does, timed at its usual size and at ten times that, to show whether cost outgrows the work. */
public record Feature(String name, int usualSize, Measurement measurement) {
    public static final List<Feature> ALL = List.of(
            new Feature("queries", 10_000, ManyQueries::measure),
            new Feature("wide-query", 500, WideQuery::measure),
            new Feature("sources", 100, ManySources::measure),
            new Feature("polled", 100, PolledItems::measure),
            new Feature("selectors", 500, Selectors::measure),
            new Feature("http", 8, HttpPosts::measure),
            new Feature("buses", 50, BusTraffic::measure),
            new Feature("history", 100_000, History::measure),
            new Feature("backtest", 5_000_000, Commands::backtest),
            new Feature("cli", 1_000, Commands::startUp));

    /** Throws if Kakt's answers are wrong. */
    @FunctionalInterface
    public interface Measurement {
        void run(Rig rig) throws IOException, JMSException, InterruptedException;
    }
}
