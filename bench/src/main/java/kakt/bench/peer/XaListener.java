package kakt.bench.peer;

import jakarta.annotation.Resource;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.EJBException;
import jakarta.ejb.MessageDriven;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.jms.TextMessage;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import kakt.jms.Destinations;

/** The textbook design: one XA transaction takes a price off the queue, stores it as a row, and sends any alert. */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "destination", propertyValue = Mail.XA_QUEUE),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "15")
        })
public class XaListener implements MessageListener {
    private static final AtomicReference<SharedSums> SUMS = new AtomicReference<>();

    @PersistenceContext
    private EntityManager database;

    @Resource(lookup = "java:/jms/xa")
    private ConnectionFactory broker;

    @Override
    public void onMessage(Message message) {
        try {
            if (message instanceof TextMessage) {
                SUMS.set(new SharedSums(Mail.book(message)));
                return;
            }
            PriceRow price = new PriceRow(
                    message.getLongProperty(Mail.SEQUENCE),
                    message.getStringProperty("item"),
                    message.getDoubleProperty("value"),
                    message.getLongProperty("time"));
            database.persist(price);
            announce(Objects.requireNonNull(SUMS.get()).take(price));
        } catch (JMSException e) {
            throw new EJBException(e);
        }
    }

    private void announce(List<String> alerts) {
        if (!alerts.isEmpty()) {
            try (JMSContext jms = broker.createContext()) {
                alerts.forEach(alert -> jms.createProducer().send(jms.createTopic(Destinations.ALERTS), alert));
            }
        }
    }
}
