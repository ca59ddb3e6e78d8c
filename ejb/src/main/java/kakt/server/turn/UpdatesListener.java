package kakt.server.turn;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import kakt.jms.Destinations;

/**
 * The one writer. A single session keeps the queue's order, and with no transaction a message is acknowledged when
 * {@link #onMessage} returns, by which time all that it caused is committed.
 */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "destination", propertyValue = Destinations.UPDATES),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            // Beside a stock WildFly's own resource adapter, the default is that adapter's "jms.queue.".
            @ActivationConfigProperty(propertyName = "queuePrefix", propertyValue = ""),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "1")
        })
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class UpdatesListener implements MessageListener {
    @Inject
    private Turns turns;

    @Override
    public void onMessage(Message message) {
        turns.take(message);
    }
}
