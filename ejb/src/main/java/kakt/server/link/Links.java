package kakt.server.link;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.QueueBrowser;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import kakt.jms.artemis.ArtemisBroker;
import kakt.jms.broker.Broker;
import kakt.jms.broker.BrokerException;
import kakt.jms.broker.Login;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ServerHome;

/** The server's ways to its broker: JMS sessions on one connection, and the {@link Broker} port. */
@ApplicationScoped
public class Links {
    @Resource(lookup = "java:/jms/kakt")
    private ConnectionFactory factory;

    private Broker broker;
    private Connection connection;
    private String brokerUrl;

    @PostConstruct
    void open() {
        var home = new ServerHome(Path.of(System.getProperty(ServerHome.PROPERTY)));
        try {
            ServerAccess access = home.open();
            brokerUrl = access.brokerUrl();
            broker = ArtemisBroker.open(factory, home.logins(), new Login(access.user(), access.password()));
            connection = factory.createConnection();
            connection.start();
        } catch (IOException | JMSException e) {
            throw new BrokerException("be reached", e);
        }
    }

    @PreDestroy
    void close() {
        broker.close();
        try {
            connection.close();
        } catch (JMSException e) {
            throw new BrokerException("be left", e);
        }
    }

    public Broker broker() {
        return broker;
    }

    /** Where sources reach the broker. */
    public String brokerUrl() {
        return brokerUrl;
    }

    /** A sender that does not wait for the broker. */
    public Sender sender() {
        return new Sender(session(Session.AUTO_ACKNOWLEDGE));
    }

    /** A sender whose messages leave at {@link Sender#commit}. */
    public Sender transactedSender() {
        return new Sender(transactedSession());
    }

    public Session transactedSession() {
        return session(Session.SESSION_TRANSACTED);
    }

    /** The text of each message on the queue, which stays as it is. */
    public List<String> browse(String queue) {
        try (Session session = session(Session.AUTO_ACKNOWLEDGE);
                QueueBrowser browser = session.createBrowser(session.createQueue(queue))) {
            List<String> texts = new ArrayList<>();
            for (Enumeration<?> messages = browser.getEnumeration(); messages.hasMoreElements(); ) {
                texts.add(((TextMessage) messages.nextElement()).getText());
            }
            return texts;
        } catch (JMSException e) {
            throw new BrokerException("show " + queue, e);
        }
    }

    private Session session(int mode) {
        try {
            return connection.createSession(mode);
        } catch (JMSException e) {
            throw new BrokerException("open a session", e);
        }
    }
}
