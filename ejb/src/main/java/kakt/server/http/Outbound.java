package kakt.server.http;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import kakt.jms.server.ThisServer;
import org.eclipse.microprofile.config.Config;

/** The server's way out over HTTP, under the allow-list in its environment. */
@ApplicationScoped
public class Outbound {
    @Inject
    private Config config;

    private AllowList allowed;

    /** The start calls it too, so that a wrong list is not left for the first use to find. */
    @PostConstruct
    public void readSettings() {
        String hosts = config.getOptionalValue(AllowList.VARIABLE, String.class)
                .filter(text -> !text.isBlank())
                .orElse(AllowList.ANY_HOST);
        allowed = new AllowList(hosts, managementPort(), new SystemResolver());
    }

    public Calls calls(Duration timeLimit) {
        return new Calls(allowed, timeLimit);
    }

    /**
     * Refuses, with an {@link IllegalArgumentException}, a URL that is known now to be out of bounds.
     *
     * @param owner begins the message, such as "the receiver pager"
     */
    public void require(String owner, URI url) {
        allowed.refusalAhead(url).ifPresent(reason -> {
            throw new IllegalArgumentException(owner + " may not be called: " + reason);
        });
    }

    private static int managementPort() {
        try {
            return ThisServer.home().open().readinessUrl().getPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
