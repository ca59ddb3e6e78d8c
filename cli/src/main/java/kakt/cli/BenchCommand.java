package kakt.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** In a checkout the start script runs the benchmarks' own module, and never comes here. */
@Command(name = "bench", description = "Time Kakt against its peers; needs a checkout.")
final class BenchCommand implements Runnable {
    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public void run() {
        throw new IllegalStateException("bench needs a checkout of Kakt's source: run ./kakt bench there."
                + " It uses Esper, which is under the GPL and so is not shipped.");
    }
}
