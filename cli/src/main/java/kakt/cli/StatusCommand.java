package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.cli.server.Api;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show queries and sources, with their states and bounds.")
final class StatusCommand implements Callable<Integer> {
    private static final int NAMES_SHOWN = 5;

    @Mixin
    final Output output = new Output();

    @Mixin
    final ServerOptions server = new ServerOptions();

    record Status(JsonNode queries, List<SourceStatus> sources, int deadLetters) {}

    @Override
    public Integer call() throws IOException {
        Api api = server.api();
        Status status =
                new Status(api.queries(), api.sources(), api.deadLetters().size());
        output.result(status, () -> lines(status));
        return 0;
    }

    private static List<String> lines(Status status) {
        List<String> lines = new ArrayList<>(section(
                List.of("QUERY", "STATE", "SINCE", "WHEN", "VALUE", ""),
                status.queries().valueStream().map(StatusCommand::query).toList(),
                "No queries; create some with 'kakt apply FILE'."));
        lines.add("");
        lines.addAll(section(
                List.of("SOURCE", "MODE", "LAST HEARD", "CHANGES", "MESSAGES", "ITEMS"),
                status.sources().stream().map(StatusCommand::source).toList(),
                "No sources; create one with 'kakt source add NAME'."));
        if (status.deadLetters() > 0) {
            lines.add("");
            lines.add(Text.count(status.deadLetters(), "refused message") + "; /api/dead-letters has the reasons.");
        }
        return lines;
    }

    private static List<String> section(List<String> headings, List<List<String>> rows, String ifEmpty) {
        return rows.isEmpty()
                ? List.of(ifEmpty)
                : Text.table(Stream.concat(Stream.of(headings), rows.stream()).toList());
    }

    private static List<String> query(JsonNode query) {
        return List.of(
                query.path("name").asText(),
                query.path("state").asText() + (query.path("stale").asBoolean() ? ", stale" : ""),
                query.path("since").asText(),
                query.path("when").asText(),
                Text.bounds(number(query.path("low")), number(query.path("high"))),
                names("silent: ", query.path("staleSources")) + names("no value: ", query.path("missingItems")));
    }

    private static List<String> source(SourceStatus source) {
        return List.of(
                source.name(),
                Text.word(source.mode()) + (source.filtered() ? ", filtered" : "") + (source.stale() ? ", stale" : ""),
                source.lastHeard() == null ? "never" : Json.time(source.lastHeard()),
                Long.toString(source.changes()),
                Long.toString(source.messages()),
                some(source.items().stream().map(SourceStatus.Item::name).toList()));
    }

    private static String names(String label, JsonNode names) {
        return names.isEmpty()
                ? ""
                : label + some(names.valueStream().map(JsonNode::asText).toList()) + "  ";
    }

    private static String some(List<String> names) {
        String more = names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "";
        return names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", ", "", more));
    }

    private static @Nullable BigDecimal number(JsonNode value) {
        return value.isNumber() ? value.decimalValue() : null;
    }
}
