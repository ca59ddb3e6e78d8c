package kakt.server.source;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.Outcome.Window;
import kakt.jms.broker.BrokerException;
import kakt.server.link.Lane;
import kakt.server.link.Links;
import kakt.server.queue.Errands;

/** Sets the selectors of plain sources and reads what they hid, in the order asked. */
@ApplicationScoped
public class Selectors {
    private static final Logger LOG = Logger.getLogger(Selectors.class.getName());

    @Inject
    private Links links;

    @Inject
    private Errands errands;

    @Inject
    private Lane lane;

    public void set(Outcome.Selector request) {
        lane.add("set a selector", () -> {
            select(request.source(), request.windows());
            answer(request.source(), request.version());
        });
    }

    public void read(Outcome.Read request) {
        lane.add("read last values", () -> answer(request.source(), request.version()));
    }

    /** Opens every selector for a new aggregator, and then puts the end of its backlog on the queue. */
    public void openAll(long epoch) {
        lane.add("open the selectors", () -> {
            links.broker().sources().forEach(source -> select(source, Map.of()));
            errands.post(new Event.CaughtUp(epoch));
        });
    }

    /** To hide nothing is always safe, and a selector that the broker will never take must not hold up the lane. */
    private void select(String source, Map<String, Window> windows) {
        try {
            links.broker().select(source, windows);
        } catch (BrokerException e) {
            links.broker().select(source, Map.of());
            LOG.log(Level.WARNING, e, () -> "The selector of " + source + " stays open");
        }
    }

    private void answer(String source, long version) {
        errands.post(new Event.LastValues(source, version, links.broker().lastValues(source)));
    }
}
