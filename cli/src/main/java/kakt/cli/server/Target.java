package kakt.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.file.Path;
import java.util.Base64;
import kakt.jms.server.ServerAccess;
import org.jspecify.annotations.Nullable;

/**
 * A server and the credentials for it. A remote server's broker is known only if the user names it.
 *
 * @param user empty if the password is a bearer token, which only REST takes
 * @param authorities the PEM file that its certificate is checked against, in place of the JDK's authorities
 */
public record Target(
        URI url,
        @Nullable String brokerUrl,
        String user,
        String password,
        @Nullable Path authorities) {
    public Target(URI url, @Nullable String brokerUrl, String user, String password) {
        this(url, brokerUrl, user, password, null);
    }

    public static Target of(ServerAccess local) {
        return new Target(local.url(), local.brokerUrl(), local.user(), local.password());
    }

    public boolean hasToken() {
        return user.isEmpty();
    }

    /** The value of the header. */
    String authorization() {
        return hasToken()
                ? "Bearer " + password
                : "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return user + " at " + url;
    }
}
