package kakt.bench.peer;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** Runs Esper in an MDB with one session, no transaction and lazy acknowledgement. */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "destination", propertyValue = Mail.ESPER_MDB_QUEUE),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "acknowledgeMode", propertyValue = "Dups-ok-acknowledge"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "1")
        })
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class EsperListener implements MessageListener {
    @Resource(lookup = Announcer.BROKER)
    private ConnectionFactory broker;

    private Announcer announcer;
    private EsperWatch watch;

    @PostConstruct
    void open() {
        announcer = new Announcer(broker);
        watch = new EsperWatch(announcer);
    }

    @PreDestroy
    void close() {
        announcer.close();
    }

    @Override
    public void onMessage(Message message) {
        watch.onMessage(message);
    }
}
