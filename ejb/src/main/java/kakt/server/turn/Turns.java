package kakt.server.turn;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Logger;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.jms.broker.BrokerException;
import kakt.jms.broker.Stamps;
import kakt.jms.codec.Codec;
import kakt.server.outlet.DeadLetters;
import kakt.server.queue.Arrivals;
import kakt.server.queue.EngineFault;
import kakt.server.queue.Errands;
import kakt.server.script.Scripts;
import kakt.server.source.Addresses;
import kakt.server.source.BodyKeeper;
import kakt.server.traffic.Tolls;

/** Gives each message of the updates queue its turn at the aggregator. The listener's thread owns it. */
@ApplicationScoped
public class Turns {
    private static final Logger LOG = Logger.getLogger(Turns.class.getName());

    @Inject
    private Driver driver;

    @Inject
    private Errands errands;

    @Inject
    private Addresses addresses;

    @Inject
    private DeadLetters deadLetters;

    @Inject
    private BodyKeeper bodies;

    @Inject
    private Ticks ticks;

    @Inject
    private Tolls tolls;

    private volatile boolean begun;

    /** Any thread may ask whether the updates queue is being read. */
    public boolean haveBegun() {
        return begun;
    }

    public void take(Message message) {
        begun = true;
        try {
            if (Errands.isTicket(message)) {
                runErrand(message);
            } else {
                judge(message);
            }
        } catch (JMSException e) {
            throw new BrokerException("deliver a message", e);
        }
        ticks.wantAt(driver.nextDeadlineMillis());
    }

    private void runErrand(Message ticket) throws JMSException {
        try {
            errands.run(ticket, driver.turnAt(ticket.getJMSTimestamp()));
        } catch (EngineFault fault) {
            LOG.warning("One of the server's own events was dropped after that failure");
        }
    }

    private void judge(Message message) throws JMSException {
        if (!message.propertyExists(Stamps.KEY) && !message.propertyExists(Codec.PROPERTY)) {
            bodies.wake();
        }
        // An external broker's clock may be ahead, which must not pass for a clock that was set back.
        long arrivedAtMillis = Math.min(message.getLongProperty(Stamps.ARRIVED_AT), System.currentTimeMillis());
        List<String> reasons = new ArrayList<>(0);
        try {
            for (Outcome outcome : driver.drive(readable(message, reasons), arrivedAtMillis)) {
                outcome.refusals().forEach(refusal -> reasons.add(refusal.reason()));
            }
        } catch (EngineFault fault) {
            reasons.add(fault.getMessage());
        }
        if (!reasons.isEmpty()) {
            deadLetters.add(message, String.join("; ", reasons));
        }
    }

    private List<Event> tolled(Message message, List<Event> events) throws JMSException {
        if (message instanceof BytesMessage bytes
                && Codec.FRAMES.marks(message)
                && !message.propertyExists(Scripts.FOR_A_SCRIPT)) {
            tolls.framed(message.getStringProperty(Stamps.SOURCE), bytes.getBodyLength(), events);
        }
        return events;
    }

    /** A message that fails to be read would fail again, so no failure here may send it back to the queue. */
    private List<Event> readable(Message message, List<String> reasons) {
        try {
            String source = message.getStringProperty(Stamps.SOURCE);
            if (source == null || addresses.knows(source)) {
                return tolled(message, Arrivals.read(message));
            }
            reasons.add("the source has been deleted");
        } catch (JMSException | RuntimeException e) {
            reasons.add(Objects.requireNonNullElse(e.getMessage(), e.toString()));
        }
        return List.of();
    }
}
