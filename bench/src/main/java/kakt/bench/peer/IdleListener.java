package kakt.bench.peer;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.EJBException;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.jms.TextMessage;

/** The limit for whatever sends every price to an MDB: it reads none, and only echoes the probes. */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "destination", propertyValue = Mail.IDLE_QUEUE),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "acknowledgeMode", propertyValue = "Dups-ok-acknowledge"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "1")
        })
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class IdleListener implements MessageListener {
    @Resource(lookup = Announcer.BROKER)
    private ConnectionFactory broker;

    private Announcer announcer;

    @PostConstruct
    void open() {
        announcer = new Announcer(broker);
    }

    @PreDestroy
    void close() {
        announcer.close();
    }

    @Override
    public void onMessage(Message message) {
        try {
            if (!(message instanceof TextMessage) && message.propertyExists(Mail.GROUP)) {
                announcer.announce(
                        message.getStringProperty("item"),
                        message.getDoubleProperty("value") > 0,
                        message.getLongProperty("time"));
            }
        } catch (JMSException e) {
            throw new EJBException(e);
        }
    }
}
