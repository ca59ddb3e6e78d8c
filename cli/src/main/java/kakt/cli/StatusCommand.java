package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import kakt.cli.server.Api;
import kakt.cli.server.NotifyApi;
import kakt.engine.notify.Silence;
import kakt.engine.status.NetworkStatus;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show queries with their bounds, sources, receivers and silences.")
final class StatusCommand implements Callable<Integer> {
    private static final int NAMES_SHOWN = 5;

    @Mixin
    final Output output = new Output();

    @Mixin
    final ServerOptions server = new ServerOptions();

    record Status(
            JsonNode queries,
            List<SourceStatus> sources,
            List<Api.Toll> traffic,
            JsonNode receivers,
            List<Silence> silences,
            NetworkStatus network,
            int deadLetters) {}

    @Override
    public Integer call() throws IOException {
        Api api = server.api();
        var notify = new NotifyApi(api);
        Status status = new Status(
                api.queries(),
                api.sources(),
                api.traffic(),
                notify.receivers(),
                notify.silences(),
                api.network(),
                api.deadLetters().size());
        output.result(status, () -> lines(status));
        return 0;
    }

    private static List<String> lines(Status status) {
        List<String> lines = new ArrayList<>(section(
                List.of("QUERY", "STATE", "SINCE", "WHEN", "VALUE", ""),
                status.queries().valueStream().map(StatusCommand::query).toList(),
                "No queries; create some with 'kakt apply FILE'."));
        lines.add("");
        Map<String, Api.Toll> tolls =
                status.traffic().stream().collect(Collectors.toMap(Api.Toll::source, toll -> toll));
        lines.addAll(section(
                List.of("SOURCE", "MODE", "LAST HEARD", "CHANGES", "MESSAGES", "BEATS", "BYTES", "SAVED", "ITEMS"),
                status.sources().stream()
                        .map(source -> source(source, tolls.get(source.name())))
                        .toList(),
                "No sources; create one with 'kakt source add NAME'."));
        for (List<String> part : List.of(
                savings(status.traffic()),
                links(status.network()),
                NotifyCommand.table(status.receivers()),
                SilenceCommand.table(status.silences()))) {
            if (!part.isEmpty()) {
                lines.add("");
                lines.addAll(part);
            }
        }
        if (status.deadLetters() > 0) {
            lines.add("");
            lines.add(Text.count(status.deadLetters(), "refused message") + "; /api/dead-letters has the reasons.");
        }
        return lines;
    }

    /** Those that leave a hub in the server asked. */
    static List<String> links(NetworkStatus network) {
        List<String> here = network.hubs().stream()
                .filter(NetworkStatus.HubStatus::here)
                .map(NetworkStatus.HubStatus::name)
                .toList();
        return Text.optionalTable(
                List.of("FROM", "TO", "LINK", "BUSES", "WAITING"),
                network.links().stream()
                        .filter(link -> here.contains(link.from()))
                        .map(link -> List.of(
                                link.from(),
                                link.to(),
                                Text.word(link.state()),
                                Long.toString(link.buses()),
                                Integer.toString(link.waiting())))
                        .toList());
    }

    private static List<String> section(List<String> headings, List<List<String>> rows, String ifEmpty) {
        return rows.isEmpty() ? List.of(ifEmpty) : Text.optionalTable(headings, rows);
    }

    private static List<String> savings(List<Api.Toll> tolls) {
        long bytes = tolls.stream().mapToLong(Api.Toll::bytes).sum();
        long streamed = tolls.stream().mapToLong(Api.Toll::bytesIfStreamed).sum();
        return tolls.isEmpty()
                ? List.of()
                : List.of(String.format(
                        Locale.ROOT,
                        "About %,d bytes with heartbeats, against %,d for a message per change: %,d %s.",
                        bytes,
                        streamed,
                        Math.abs(streamed - bytes),
                        streamed < bytes ? "more" : "saved"));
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

    private static List<String> source(SourceStatus source, Api.@Nullable Toll toll) {
        return List.of(
                source.name(),
                Text.word(source.mode()) + (source.filtered() ? ", filtered" : "") + (source.stale() ? ", stale" : ""),
                source.lastHeard() == null ? "never" : Json.time(source.lastHeard()),
                Long.toString(source.changes()),
                Long.toString(source.messages()),
                Long.toString(source.heartbeats()),
                toll == null ? "-" : Long.toString(toll.bytes()),
                toll == null ? "-" : Long.toString(toll.bytesIfStreamed() - toll.bytes()),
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
