package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kakt.engine.query.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "source", description = "Add or remove a source of values.")
final class SourceCommand {
    @Command(name = "add", description = "Create a source if it is new, and print its credentials.")
    void add(
            @Parameters(paramLabel = "NAME", description = "The source's name.") String name,
            @Option(names = "--rotate", description = "Replace the password that it has.") boolean rotate,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        JsonNode credentials = server.api().addSource(Names.check("source", name), rotate);
        output.result(
                credentials,
                () -> Text.table(Stream.of("source", "url", "queue", "user", "password")
                        .map(key -> List.of(key + ":", credentials.path(key).asText()))
                        .toList()));
        output.remark("The password is shown only now.");
    }

    @Command(name = "remove", aliases = "delete", description = "Remove a source, its last values and its login.")
    void remove(
            @Parameters(paramLabel = "NAME", description = "The source's name.") String name,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        server.api().deleteSource(Names.check("source", name));
        output.result(Map.of("removed", name), () -> List.of("source " + name + " removed"));
    }
}
