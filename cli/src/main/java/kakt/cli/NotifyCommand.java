package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kakt.cli.server.NotifyApi;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "notify", description = "Try out or remove the receivers of alerts.")
final class NotifyCommand {
    @Command(name = "test", description = "Send a made-up alert to each named receiver, or to all.")
    int test(
            @Parameters(paramLabel = "NAME", arity = "0..*", description = "A receiver's name.") @Nullable
                    List<String> names,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        NotifyApi api = new NotifyApi(server.api());
        List<String> chosen = names != null
                ? names
                : api.receivers()
                        .valueStream()
                        .map(receiver -> receiver.path("name").asText())
                        .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("there is no receiver; declare one under 'notify' in the query file");
        }
        List<NotifyApi.Trial> trials = new ArrayList<>();
        for (String name : chosen) {
            trials.add(api.test(Names.check("receiver", name)));
        }
        output.result(trials, () -> trials.stream().map(NotifyCommand::line).toList());
        return trials.stream().allMatch(trial -> trial.failure() == null) ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    @Command(name = "remove", aliases = "delete", description = "Remove a receiver, with the alerts that wait for it.")
    void remove(
            @Parameters(paramLabel = "NAME", description = "The receiver's name.") String name,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        new NotifyApi(server.api()).remove(Names.check("receiver", name));
        output.result(Map.of("removed", name), () -> List.of("receiver " + name + " removed"));
    }

    /** The lines that {@code kakt status} gives to receivers; none if there is none. */
    static List<String> table(JsonNode receivers) {
        Stream<List<String>> rows = receivers
                .valueStream()
                .map(receiver -> List.of(
                        receiver.path("name").asText(),
                        receiver.path("kind").asText(),
                        receiver.path("state").asText(),
                        receiver.path("waiting").asText(),
                        receiver.path("lastDelivered").asText("-"),
                        receiver.hasNonNull("failure")
                                ? "since " + receiver.path("failingSince").asText() + ": "
                                        + receiver.path("failure").asText()
                                : ""));
        return Text.optionalTable(List.of("RECEIVER", "KIND", "STATE", "WAITING", "LAST DELIVERED", ""), rows.toList());
    }

    private static String line(NotifyApi.Trial trial) {
        return "receiver " + trial.receiver()
                + (trial.failure() == null ? " took the test" : " failed: " + trial.failure());
    }
}
