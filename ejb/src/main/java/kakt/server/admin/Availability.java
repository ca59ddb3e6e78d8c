package kakt.server.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import kakt.jms.broker.BrokerException;
import kakt.jms.server.NodeRole;
import kakt.jms.server.PresentRole;
import kakt.server.queue.BacklogException;

/** Whether a request can be served here and now. */
@ApplicationScoped
public class Availability {
    @Inject
    private PresentRole role;

    /** Whether the same request may well succeed a little later. */
    public static boolean isPassing(Exception failure) {
        return failure instanceof BacklogException || failure instanceof BrokerException;
    }

    /** Empty on the active node. */
    public Optional<String> whyNot() {
        return Optional.of(role.get())
                .filter(present -> present != NodeRole.ACTIVE)
                .map(NodeRole::sentence);
    }
}
