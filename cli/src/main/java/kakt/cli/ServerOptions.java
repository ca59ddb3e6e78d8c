package kakt.cli;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import kakt.cli.server.Api;
import kakt.cli.server.Environment;
import kakt.cli.server.Target;
import kakt.jms.server.ServerHome;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which server a command speaks to. The local server's password goes to no other. */
final class ServerOptions {
    private static final String PASSWORD = "KAKT_PASSWORD";

    @Option(names = "--url", paramLabel = "URL", description = "A server other than the one in KAKT_HOME.")
    @Nullable
    URI url;

    @Option(names = "--user", paramLabel = "NAME", description = "With --url (default: " + ServerHome.OPERATOR + ").")
    String user = ServerHome.OPERATOR;

    @Option(names = "--password", paramLabel = "TEXT", description = "With --url; safer in " + PASSWORD + ".")
    @Nullable
    String password;

    Api api() throws IOException {
        return new Api(target());
    }

    Target target() throws IOException {
        if (url == null) {
            return local().orElseThrow(() -> new IOException("no server has run in "
                    + Environment.home().folder() + "; start one with 'kakt serve', or set KAKT_HOME or --url"));
        }
        if (!Set.of("http", "https").contains(String.valueOf(url.getScheme())) || url.getHost() == null) {
            throw new IllegalArgumentException("--url must be like http://127.0.0.1:8080");
        }
        URI root = URI.create(url.toString().replaceFirst("(/api)?/*$", ""));
        Optional<Target> same = local().filter(local -> local.url().equals(root));
        String secret = password != null ? password : System.getenv(PASSWORD);
        if (secret == null) {
            return same.orElseThrow(
                    () -> new IllegalArgumentException("--url needs the operator's password in " + PASSWORD));
        }
        return new Target(root, same.map(Target::brokerUrl).orElse(null), user, secret);
    }

    private static Optional<Target> local() throws IOException {
        return Environment.home().access().map(Target::of);
    }
}
