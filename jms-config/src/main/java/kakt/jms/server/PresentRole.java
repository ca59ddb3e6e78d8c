package kakt.jms.server;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.logging.Logger;

/** This node's role, for any thread. */
@ApplicationScoped
public class PresentRole {
    private static final Logger LOG = Logger.getLogger(PresentRole.class.getName());

    private volatile NodeRole role = NodeRole.STARTING;

    public NodeRole get() {
        return role;
    }

    /** Returns whether that is a change. */
    public synchronized boolean become(NodeRole next) {
        boolean changed = role != next;
        role = next;
        if (changed) {
            LOG.info(() -> "From now on " + next.sentence());
        }
        return changed;
    }
}
