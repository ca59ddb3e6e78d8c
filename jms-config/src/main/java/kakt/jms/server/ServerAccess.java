package kakt.jms.server;

import java.net.URI;

/**
 * How the operator reaches a local server.
 *
 * @param url the root of its HTTP side, under which REST lives at {@code /api}
 * @param brokerUrl its broker, as an Artemis client takes it
 * @param readinessUrl answers 200, without credentials, exactly while the server takes traffic
 */
public record ServerAccess(URI url, String brokerUrl, URI readinessUrl, String user, String password) {
    /** The dashboard's address with the credentials in it, for a server that is thrown away. */
    public URI signInUrl() {
        return URI.create(url.getScheme() + "://" + user + ":" + password + "@" + url.getRawAuthority() + "/");
    }

    @Override
    public String toString() {
        return user + " at " + url;
    }
}
