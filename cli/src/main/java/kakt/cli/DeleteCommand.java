package kakt.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import kakt.engine.query.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "delete", description = "Remove a query. Its alerts stay.")
final class DeleteCommand implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "The query's name.")
    String name = "";

    @Mixin
    final Output output = new Output();

    @Mixin
    final ServerOptions server = new ServerOptions();

    @Override
    public Integer call() throws IOException {
        server.api().deleteQuery(Names.check("query", name));
        output.result(Map.of("removed", name), () -> List.of("query " + name + " removed"));
        return 0;
    }
}
