package kakt.server.hub;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import java.util.logging.Logger;
import kakt.engine.Event;
import kakt.jms.Destinations;
import kakt.jms.codec.Codec;
import kakt.server.queue.Errands;

/** Takes in what arrives for this server's hubs, in order, and gives it a turn at the aggregator. */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "destination", propertyValue = Destinations.BUSES),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            @ActivationConfigProperty(propertyName = "queuePrefix", propertyValue = ""),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "1")
        })
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class HubListener implements MessageListener {
    private static final Logger LOG = Logger.getLogger(HubListener.class.getName());

    @Inject
    private Errands errands;

    /** What cannot be read gets no receipt, so its sender sees the link as down. */
    @Override
    public void onMessage(Message message) {
        try {
            errands.post(new Event.HopArrived(Codec.HOP.read(message)));
        } catch (JMSException | IllegalArgumentException e) {
            LOG.warning(() -> "A message from another hub cannot be read: " + e.getMessage());
        }
    }
}
