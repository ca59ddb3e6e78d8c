package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.cli.server.Api;
import kakt.cli.server.NotifyApi;
import kakt.engine.notify.Silence;
import kakt.engine.query.Names;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "silence", description = "Keep receivers from being told of new incidents, for a time.")
final class SilenceCommand {
    @Command(name = "add", description = "Silence a query, or all queries with some labels.")
    void add(
            @Parameters(paramLabel = "QUERY", arity = "0..1", description = "The query's name.") @Nullable String query,
            @Option(names = "--match", paramLabel = "LABEL=VALUE", description = "A label that a query must have.")
                    @Nullable
                    Map<String, String> match,
            @Option(names = "--for", paramLabel = "TIME", defaultValue = "1h", description = "How long (default: 1h).")
                    String length,
            @Option(names = "--comment", paramLabel = "TEXT", defaultValue = "", description = "Why.") String comment,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        Api api = server.api();
        Silence silence = new NotifyApi(api).silence(query, match, length, comment);
        output.result(
                silence,
                () -> List.of("silence " + silence.id() + " covers " + scope(silence) + " until "
                        + Json.time(silence.until())));
        warnIfItCoversNothing(silence, api, output);
    }

    @Command(name = "list", description = "List the silences in force.")
    void list(@Mixin Output output, @Mixin ServerOptions server) throws IOException {
        List<Silence> silences = new NotifyApi(server.api()).silences();
        output.result(silences, () -> silences.isEmpty() ? List.of("No silences.") : table(silences));
    }

    @Command(name = "end", aliases = "expire", description = "End a silence, and tell receivers of what is still open.")
    void end(
            @Parameters(paramLabel = "ID", description = "As 'kakt silence list' shows it.") String id,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        new NotifyApi(server.api()).endSilence(Names.check("silence", id));
        output.result(Map.of("ended", id), () -> List.of("silence " + id + " ended"));
    }

    static List<String> table(List<Silence> silences) {
        return Text.optionalTable(
                List.of("SILENCE", "COVERS", "UNTIL", "COMMENT"),
                silences.stream()
                        .map(silence ->
                                List.of(silence.id(), scope(silence), Json.time(silence.until()), silence.comment()))
                        .toList());
    }

    private static String scope(Silence silence) {
        return Stream.concat(
                        Stream.ofNullable(silence.query()),
                        new TreeMap<>(silence.match()).entrySet().stream().map(Object::toString))
                .collect(Collectors.joining(", "));
    }

    private static void warnIfItCoversNothing(Silence silence, Api api, Output output) throws IOException {
        try {
            if (api.queries()
                    .valueStream()
                    .noneMatch(query -> silence.covers(query.path("name").asText(), labels(query)))) {
                output.remark("It covers none of the present queries.");
            }
        } catch (Api.Unavailable e) {
            output.remark("It is in force, but the queries could not be listed: " + e.getMessage());
        }
    }

    private static Map<String, String> labels(JsonNode query) {
        return query.at("/definition/labels")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, label -> label.getValue().asText()));
    }
}
