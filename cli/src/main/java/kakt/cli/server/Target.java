package kakt.cli.server;

import java.net.URI;
import kakt.jms.server.ServerAccess;
import org.jspecify.annotations.Nullable;

/** A server and its operator's credentials. A remote server's broker is known only if the user names it. */
public record Target(URI url, @Nullable String brokerUrl, String user, String password) {
    public static Target of(ServerAccess local) {
        return new Target(local.url(), local.brokerUrl(), local.user(), local.password());
    }

    public Target withBroker(String other) {
        return new Target(url, other, user, password);
    }

    @Override
    public String toString() {
        return user + " at " + url;
    }
}
