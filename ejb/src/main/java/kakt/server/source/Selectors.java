package kakt.server.source;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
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

    /**
     * A message that met the old selector may still be on its way to the disk at the first read. Nothing else would
     * bring it to light, as a source with an open selector is not read.
     */
    private static final Duration SECOND_LOOK = Duration.ofMillis(250);

    /** The version of each source's latest request. Only the lane uses it. */
    private final Map<String, Long> latest = new HashMap<>();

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
        if (request.windows().isEmpty()) {
            lane.addAfter(SECOND_LOOK, "read last values", () -> lookAgain(request));
        }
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

    private void lookAgain(Outcome.Selector request) {
        if (Objects.equals(latest.get(request.source()), request.version())) {
            answer(request.source(), request.version());
        }
    }

    private void answer(String source, long version) {
        latest.put(source, version);
        errands.post(new Event.LastValues(source, version, links.broker().lastValues(source)));
    }
}
