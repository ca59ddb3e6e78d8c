package kakt.server.source;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import kakt.engine.memory.Change;
import kakt.engine.memory.SourceState;
import kakt.jms.broker.Broker;
import kakt.server.link.Lane;
import kakt.server.link.Links;
import kakt.server.login.Logins;

/** Keeps the broker's addresses and logins in step with the sources that are stored. */
@ApplicationScoped
public class Addresses {
    private final Set<String> wanted = ConcurrentHashMap.newKeySet();

    @Inject
    private Links links;

    @Inject
    private Logins logins;

    @Inject
    private BodyKeeper bodies;

    @Inject
    private Lane lane;

    /** Finishes, before it returns, whatever a crash left half done. */
    public void reconcile(List<SourceState> stored) {
        stored.forEach(source -> wanted.add(source.spec().name()));
        logins.reconcile(wanted);
        Broker broker = links.broker();
        broker.sources().stream().filter(name -> !wanted.contains(name)).forEach(broker::removeSource);
        wanted.forEach(broker::addSource);
    }

    public void follow(Change change) {
        if (change instanceof Change.SaveSource save
                && wanted.add(save.source().spec().name())) {
            lane.add(
                    "add a source to the broker",
                    () -> links.broker().addSource(save.source().spec().name()));
        } else if (change instanceof Change.DropSource drop && wanted.remove(drop.source())) {
            lane.add("remove a source from the broker", () -> {
                logins.revokeFromSource(drop.source());
                links.broker().removeSource(drop.source());
                bodies.forget(drop.source());
            });
        }
    }

    /** Whether the source is stored. A message of a deleted one may still be on the queue. */
    public boolean knows(String source) {
        return wanted.contains(source);
    }

    /** Waits until the broker has followed every change so far. */
    public void settle() {
        lane.drained().join();
    }
}
