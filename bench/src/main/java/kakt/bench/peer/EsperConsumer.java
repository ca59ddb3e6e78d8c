package kakt.bench.peer;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;

/** Runs Esper in the broker's own JVM, as a bare listener that acknowledges lazily, with no container in between. */
@Singleton
@Startup
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class EsperConsumer {
    @Resource(lookup = Announcer.BROKER)
    private ConnectionFactory broker;

    private Announcer announcer;
    private JMSContext jms;

    @PostConstruct
    void open() {
        announcer = new Announcer(broker);
        jms = broker.createContext(JMSContext.DUPS_OK_ACKNOWLEDGE);
        jms.createConsumer(jms.createQueue(Mail.ESPER_QUEUE)).setMessageListener(new EsperWatch(announcer));
    }

    @PreDestroy
    void close() {
        jms.close();
        announcer.close();
    }
}
