package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "get", description = "Show items' present values, from whichever hubs hold them.")
final class GetCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ITEM", arity = "1..*", description = "An item's name.")
    List<String> items = new ArrayList<>();

    @Option(names = "--max-age", paramLabel = "TIME", description = "Take results up to this old, such as 5s.")
    @Nullable
    String maxAge;

    @Option(names = "--from", paramLabel = "NAME", description = "The hub or host that asks (default: the first here).")
    @Nullable
    String from;

    @Mixin
    final Output output = new Output();

    @Mixin
    final ServerOptions server = new ServerOptions();

    @Override
    public Integer call() throws IOException {
        JsonNode values = server.api().values(items, maxAge, from);
        output.result(values, () -> lines(values));
        return 0;
    }

    static List<String> lines(JsonNode values) {
        return Text.table(values.valueStream().map(GetCommand::row).toList());
    }

    private static List<String> row(JsonNode value) {
        JsonNode number = value.path("value");
        return List.of(
                value.path("item").asText(),
                number.isNumber() ? number.decimalValue().toPlainString() : "no value",
                value.path("time").asText(""),
                value.path("hub").asText(""),
                value.path("stale").asBoolean() ? "stale" : "");
    }
}
