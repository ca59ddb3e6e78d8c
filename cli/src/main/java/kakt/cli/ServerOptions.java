package kakt.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import kakt.cli.server.Api;
import kakt.cli.server.Environment;
import kakt.cli.server.Target;
import kakt.client.Connections;
import kakt.jms.server.Exposure;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which server a command speaks to, and as whom. The local server's password goes to no other. */
final class ServerOptions {
    private static final String USER = "KAKT_USER";
    private static final String PASSWORD = "KAKT_PASSWORD";
    private static final String TOKEN = "KAKT_TOKEN";

    @Option(names = "--url", paramLabel = "URL", description = "A server other than the one in KAKT_HOME.")
    @Nullable
    URI url;

    @Option(
            names = "--user",
            paramLabel = "NAME",
            description = "Who logs in (default: " + USER + " with --url, or " + ServerHome.OPERATOR + ").")
    @Nullable
    String user;

    @Option(names = "--password", paramLabel = "TEXT", description = "With --url or --user; safer in " + PASSWORD + ".")
    @Nullable
    String password;

    @Option(
            names = "--token",
            paramLabel = "JWT",
            description = "An OIDC bearer token in place of a password; with --url, safer in " + TOKEN + ".")
    @Nullable
    String token;

    @Option(
            names = "--ca",
            paramLabel = "FILE",
            description =
                    "The PEM certificates to trust for TLS (default: " + Exposure.AUTHORITIES + ", or the JDK's).")
    @Nullable
    Path ca;

    Api api() throws IOException {
        return new Api(target());
    }

    Target target() throws IOException {
        return target(null);
    }

    /** Takes the broker that the user names, if any. */
    Target target(@Nullable String broker) throws IOException {
        ServerHome home = Environment.home();
        Optional<ServerAccess> known = home.access();
        URI root = url != null
                ? root(url)
                : known.orElseThrow(() -> new IOException("no server has run in " + home.folder()
                                + "; start one with 'kakt serve', or set KAKT_HOME or --url"))
                        .url();
        Optional<ServerAccess> local = known.filter(access -> access.url().equals(root));
        Optional<Path> own = local.flatMap(access -> home.certificate());
        Optional<Path> given = Optional.ofNullable(ca)
                .or(() -> Environment.variable(Exposure.AUTHORITIES).map(Path::of));
        String brokerUrl = Optional.ofNullable(broker)
                .or(() -> local.map(ServerAccess::brokerUrl))
                .map(plain -> given.or(() -> own)
                        .map(file -> Connections.trusting(plain, file))
                        .orElse(plain))
                .orElse(null);
        Path authorities = own.or(() -> given).orElse(null);
        Optional<String> bearer = token();
        if (bearer.isPresent()) {
            return new Target(root, brokerUrl, "", bearer.get(), authorities);
        }
        String name = Objects.requireNonNullElse(user, remote(USER).orElse(ServerHome.OPERATOR));
        return new Target(root, brokerUrl, name, password(name, local), authorities);
    }

    private Optional<String> token() {
        Optional<String> bearer = Optional.ofNullable(token)
                .or(() -> user == null && password == null ? remote(TOKEN) : Optional.empty())
                .map(String::strip);
        if (bearer.filter(text -> !text.matches("[!-~]+")).isPresent()) {
            throw new IllegalArgumentException("the token must be one word, without 'Bearer'");
        }
        return bearer;
    }

    /** A source's password may be in the variable, so the local operator does without it. */
    private String password(String name, Optional<ServerAccess> local) {
        Optional<String> own =
                local.filter(access -> access.user().equals(name)).map(ServerAccess::password);
        if (url == null && own.isPresent()) {
            return own.get();
        }
        return Optional.ofNullable(password)
                .or(() -> Environment.variable(PASSWORD))
                .or(() -> own)
                .orElseThrow(() -> new IllegalArgumentException(
                        "give the password of " + name + " in " + PASSWORD + ", or a token in " + TOKEN));
    }

    private Optional<String> remote(String variable) {
        return url == null ? Optional.empty() : Environment.variable(variable);
    }

    private static URI root(URI url) {
        if (!Set.of("http", "https").contains(String.valueOf(url.getScheme()))
                || url.getHost() == null
                || url.getUserInfo() != null) {
            throw new IllegalArgumentException("--url must be like http://127.0.0.1:8080");
        }
        return URI.create(url.toString().replaceFirst("(/api)?/*$", ""));
    }
}
