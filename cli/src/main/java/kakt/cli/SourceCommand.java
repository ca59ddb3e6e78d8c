package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.cli.server.AccessApi;
import kakt.cli.server.Api;
import kakt.engine.query.Names;
import kakt.engine.status.SourceStatus;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "source", description = "Add or remove a source of values, or revoke its login.")
final class SourceCommand {
    /** Each is printed as soon as it is issued, so a failure half way loses no password. */
    @Command(name = "add", description = "Create sources that are new, and print their credentials.")
    void add(
            @Parameters(paramLabel = "NAME", arity = "0..*", description = "A source's name.") @Nullable
                    List<String> names,
            @Option(names = "--all", description = "In place of names: every source that has no credentials yet.")
                    boolean all,
            @Option(names = "--rotate", description = "Replace the password that a source has.") boolean rotate,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        if (all == (names != null)) {
            throw new IllegalArgumentException("give either the NAME of each source or --all");
        }
        Objects.requireNonNullElse(names, List.<String>of()).forEach(name -> Names.check("source", name));
        Api api = server.api();
        int issued = 0;
        for (String name : names != null
                ? names
                : api.sources().stream().map(SourceStatus::name).toList()) {
            try {
                print(api.addSource(name, rotate), output);
                issued++;
            } catch (Api.Conflict e) {
                if (!all) {
                    throw e;
                }
            }
        }
        output.remark(issued == 0 ? "No source lacks credentials." : "A password is shown only now.");
    }

    @Command(name = "revoke", description = "Remove a source's login, and end its connections. The source stays.")
    void revoke(
            @Parameters(paramLabel = "NAME", description = "The source's name.") String name,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        new AccessApi(server.api()).revokeSource(Names.check("source", name));
        output.result(Map.of("revoked", name), () -> List.of("the login of source " + name + " revoked"));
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

    private static void print(JsonNode credentials, Output output) {
        output.result(credentials, () -> Text.fields(credentials, "source", "url", "queue", "user", "password"));
    }
}
