package kakt.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import kakt.engine.Outcome.Difference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "apply", description = "Create or update the queries, sources and receivers in a file.")
final class ApplyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A query file, in YAML or JSON.")
    Path file = Path.of("");

    @Option(names = "--prune", description = "Remove what the file does not have.")
    boolean prune;

    @Option(names = "--dry-run", description = "Show the difference, and change nothing.")
    boolean dryRun;

    @Mixin
    final Output output = new Output();

    @Mixin
    final ServerOptions server = new ServerOptions();

    @Override
    public Integer call() throws IOException {
        String text = QueryText.read(file);
        List<Difference> differences = server.api().apply(text, prune, dryRun);
        output.result(differences, () -> differences.stream().map(this::line).toList());
        return 0;
    }

    private String line(Difference difference) {
        return Text.word(difference.subject()) + " " + difference.name()
                + (dryRun ? " would be " : " ")
                + Text.word(difference.action())
                + (difference.fields().isEmpty() ? "" : ": " + String.join(", ", difference.fields()));
    }
}
