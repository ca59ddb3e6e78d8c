package kakt.web.access;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import kakt.server.login.Caller;

/** The browsers that have signed in at the OIDC provider. After a restart they go there again. */
@ApplicationScoped
class Sessions {
    static final String COOKIE = "kakt-session";

    private static final int MOST = 10_000;

    /** Oldest first. */
    private final Map<String, Caller> callers = new LinkedHashMap<>();

    /** Returns the session's secret name. */
    synchronized String open(Caller caller) {
        callers.values().removeIf(earlier -> !earlier.isStillAdmitted());
        if (callers.size() == MOST) {
            close(callers.keySet().iterator().next());
        }
        String name = UUID.randomUUID().toString();
        callers.put(name, caller);
        return name;
    }

    synchronized Optional<Caller> find(String name) {
        return Optional.ofNullable(callers.get(name))
                .filter(Caller::isStillAdmitted)
                .map(caller -> new Caller(
                        caller.name(), caller.role(), () -> find(name).isPresent()));
    }

    synchronized void close(String name) {
        callers.remove(name);
    }
}
