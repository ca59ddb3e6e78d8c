package kakt.server.hub;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.engine.Event;
import kakt.engine.bus.Atlas;
import kakt.engine.bus.Hop;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.memory.Change;
import kakt.jms.Destinations;
import kakt.jms.broker.BrokerException;
import kakt.jms.codec.Codec;
import kakt.server.link.Lane;
import kakt.server.link.Links;
import kakt.server.link.Sender;
import kakt.server.queue.Errands;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the hubs' addresses and bridges in step with the stored network, and sends buses down them. Both go through
 * one lane, so a bus never leaves before its address exists.
 */
@ApplicationScoped
public class Busways {
    private static final Logger LOG = Logger.getLogger(Busways.class.getName());

    private volatile Atlas atlas = new Atlas(Network.NONE);

    @Inject
    private Links links;

    @Inject
    private Lane lane;

    @Inject
    private Errands errands;

    private Sender sender;

    @PostConstruct
    void connect() {
        sender = links.sender();
    }

    public void lay(Network network) {
        atlas = new Atlas(network);
        lane.add("join the hubs", () -> links.broker().joinHubs(network));
    }

    public void follow(Change change) {
        if (change instanceof Change.SaveNetwork save) {
            lay(save.network());
        }
    }

    public void send(List<Hop> hops) {
        if (!hops.isEmpty()) {
            lane.add("send buses", () -> hops.forEach(this::send));
        }
    }

    /** What cannot be read gets no receipt, so its sender sees the link as down. */
    public void receive(Message message) {
        try {
            errands.post(new Event.HopArrived(Codec.HOP.read(message)));
        } catch (JMSException | IllegalArgumentException e) {
            LOG.warning(() -> "A message from another hub cannot be read: " + e.getMessage());
        }
    }

    /** Waits until the broker has followed every change so far. */
    public void settle() {
        lane.drained().join();
    }

    /** The name of the hub that holds the item, if one does. */
    public @Nullable String holder(String item) {
        HubSpec hub = atlas.holder(item);
        return hub == null ? null : hub.name();
    }

    long timeoutMillis() {
        return atlas.network().timeoutMillis();
    }

    /** A hop may be lost on any part of its way; the missing receipt shows that. */
    private void send(Hop hop) {
        try {
            sender.toQueue(
                    Destinations.hub(hop.link().to()),
                    DeliveryMode.NON_PERSISTENT,
                    session -> Codec.HOP.write(session.createBytesMessage(), hop));
        } catch (BrokerException e) {
            LOG.log(Level.WARNING, e, () -> "A bus to " + hop.link().to() + " was not sent");
        }
    }
}
