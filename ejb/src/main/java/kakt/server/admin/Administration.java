package kakt.server.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.bus.Network;
import kakt.engine.query.Names;
import kakt.engine.query.Plan;
import kakt.engine.status.NetworkStatus;
import kakt.jms.Destinations;
import kakt.server.hub.Busways;
import kakt.server.link.Links;
import kakt.server.login.Logins;
import kakt.server.notify.Notifications;
import kakt.server.poll.Polls;
import kakt.server.queue.Errands;
import kakt.server.queue.Turn;
import kakt.server.source.Addresses;

/**
 * What an operator can ask of the aggregator. Each call takes its turn on the updates queue, so it sees all that was
 * published before it. A command that is refused throws {@link Refused} and has changed nothing.
 */
@ApplicationScoped
public class Administration {
    /** All that a source needs to publish. */
    public record Credentials(String source, String user, String password, String url, String queue) {
        @Override
        public String toString() {
            return user + " at " + url;
        }
    }

    /** A command that the aggregator would not take. */
    public static final class Refused extends IllegalArgumentException {
        Refused(String reason) {
            super(reason);
        }
    }

    @Inject
    private Errands errands;

    @Inject
    private Addresses addresses;

    @Inject
    private Busways busways;

    @Inject
    private Links links;

    @Inject
    private Logins logins;

    @Inject
    private Notifications notifications;

    @Inject
    private Polls polls;

    public NetworkStatus network() {
        return errands.ask(Turn::network);
    }

    public List<Outcome.Difference> apply(Plan plan, boolean prune, boolean dryRun) {
        plan.sources().forEach(polls::requireAllowed);
        plan.receivers().forEach(notifications::requireAllowed);
        List<Outcome.Difference> differences =
                new ArrayList<>(command(new Event.Apply(seenFromHere(plan), prune, dryRun)));
        differences.addAll(notifications.apply(plan.receivers(), prune, dryRun));
        return differences;
    }

    /** Returns whether there was such a query. */
    public boolean deleteQuery(String name) {
        return !command(new Event.DeleteQuery(name)).isEmpty();
    }

    /** Returns whether there was such a source. */
    public synchronized boolean deleteSource(String name) {
        return !command(new Event.DeleteSource(name)).isEmpty();
    }

    public void addSources(List<String> names) {
        names.forEach(name -> Names.check("source", name));
        command(new Event.AddSources(names));
    }

    /** Creates the source if it is new. Returns nothing if it has credentials that are not to be rotated. */
    public synchronized Optional<Credentials> issueCredentials(String source, boolean rotate) {
        addSources(List.of(source));
        return logins.issueToSource(source, rotate)
                .map(login -> new Credentials(
                        source, login.user(), login.password(), links.brokerUrl(), Destinations.inbound(source)));
    }

    private Plan seenFromHere(Plan plan) {
        Network network = plan.network();
        return network == null ? plan : plan.with(network.seenFrom(links.brokerUrl()));
    }

    private List<Outcome.Difference> command(Event event) {
        Outcome outcome = errands.ask(turn -> turn.accept(event));
        String rejection = outcome.rejection();
        if (rejection != null) {
            throw new Refused(rejection);
        }
        addresses.settle();
        busways.settle();
        return outcome.differences();
    }
}
