package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import kakt.cli.server.AccessApi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "user", description = "Add, list or revoke viewers and operators.")
final class UserCommand {
    @Command(name = "add", description = "Add a user, and print the generated password.")
    void add(
            @Parameters(paramLabel = "NAME", description = "The name to log in with.") String name,
            @Option(names = "--role", paramLabel = "ROLE", required = true, description = "viewer or operator.")
                    String role,
            @Option(names = "--rotate", description = "Replace the password and the role of a user who exists.")
                    boolean rotate,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        JsonNode user = new AccessApi(server.api()).addUser(name, role.toLowerCase(Locale.ROOT), rotate);
        output.result(user, () -> Text.fields(user, "user", "role", "password"));
        output.remark("A password is shown only now.");
    }

    @Command(name = "list", description = "List the users with their roles.")
    void list(@Mixin Output output, @Mixin ServerOptions server) throws IOException {
        List<AccessApi.User> users = new AccessApi(server.api()).users();
        output.result(
                users,
                () -> Text.table(Stream.concat(
                                Stream.of(List.of("USER", "ROLE")),
                                users.stream().map(user -> List.of(user.name(), user.role())))
                        .toList()));
    }

    @Command(
            name = "revoke",
            aliases = {"remove", "delete"},
            description = "Remove a user, and end their connections.")
    void revoke(
            @Parameters(paramLabel = "NAME", description = "The user's name.") String name,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        new AccessApi(server.api()).revokeUser(name);
        output.result(Map.of("revoked", name), () -> List.of("user " + name + " revoked"));
    }
}
