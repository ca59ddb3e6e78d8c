package kakt.server.turn;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.engine.Outcome;
import kakt.jms.Destinations;
import kakt.jms.broker.BrokerException;
import kakt.jms.codec.Codec;
import kakt.server.hub.Busways;
import kakt.server.hub.Requests;
import kakt.server.link.Links;
import kakt.server.link.Sender;
import kakt.server.metrics.Meters;
import kakt.server.notify.Couriers;
import kakt.server.outlet.AlertTopic;
import kakt.server.poll.Polls;
import kakt.server.script.Scripts;
import kakt.server.source.Addresses;
import kakt.server.source.Selectors;
import kakt.server.traffic.Tolls;

/** Does what a committed outcome calls for. Nothing here waits: whatever is slow is handed on. */
@ApplicationScoped
public class Effects {
    private static final Logger LOG = Logger.getLogger(Effects.class.getName());

    @Inject
    private Meters meters;

    @Inject
    private Links links;

    @Inject
    private Addresses addresses;

    @Inject
    private Selectors selectors;

    @Inject
    private Polls polls;

    @Inject
    private AlertTopic alertTopic;

    @Inject
    private Couriers couriers;

    @Inject
    private Scripts scripts;

    @Inject
    private Tolls tolls;

    @Inject
    private Busways busways;

    @Inject
    private Requests requests;

    private Sender sender;

    @PostConstruct
    void connect() {
        sender = links.sender();
    }

    public void carryOut(Outcome outcome) {
        outcome.changes().forEach(addresses::follow);
        outcome.changes().forEach(scripts::follow);
        outcome.changes().forEach(tolls::follow);
        outcome.changes().forEach(busways::follow);
        if (!outcome.alerts().isEmpty()) {
            outcome.alerts().forEach(meters::alerted);
            alertTopic.wake();
            couriers.alerted();
        }
        outcome.orders().forEach(this::send);
        outcome.selectors().forEach(selectors::set);
        outcome.reads().forEach(selectors::read);
        outcome.polls().forEach(polls::start);
        busways.send(outcome.hops());
        outcome.answers().forEach(requests::answer);
        Outcome.BarrierAnswer answer = outcome.barrier();
        if (answer != null) {
            send(Destinations.REPLAY_ANSWERS, Codec.ANSWER, answer);
        }
    }

    /** An order may be lost on any part of its way; the source's next frame shows that. */
    private void send(Outcome.Dispatch dispatch) {
        if (scripts.take(dispatch)) {
            return;
        }
        tolls.ordered(dispatch.source(), Codec.ORDER.encode(dispatch.order()).length);
        try {
            send(Destinations.outbound(dispatch.source()), Codec.ORDER, dispatch.order());
        } catch (BrokerException e) {
            LOG.log(Level.WARNING, e, () -> "An order to " + dispatch.source() + " was not sent");
        }
    }

    private <T> void send(String topic, Codec<T> codec, T value) {
        sender.offer(topic, session -> codec.write(session.createBytesMessage(), value));
    }
}
