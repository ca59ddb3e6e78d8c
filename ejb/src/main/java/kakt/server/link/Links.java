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
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import kakt.jms.artemis.ArtemisBroker;
import kakt.jms.artemis.ArtemisLine;
import kakt.jms.broker.Broker;
import kakt.jms.broker.BrokerException;
import kakt.jms.broker.Line;
import kakt.jms.broker.Login;
import kakt.jms.server.Parts;
import kakt.jms.server.ServerAccess;
import kakt.jms.server.ThisServer;
import org.jspecify.annotations.Nullable;

/**
 * The server's ways to its broker: JMS sessions on one connection, and the {@link Broker} port. With an
 * external broker both are replaced after each break, so keep neither; a {@link Sender} follows by itself.
 */
@ApplicationScoped
public class Links {
    @Resource(lookup = "java:/jms/kakt")
    private ConnectionFactory factory;

    private record Way(Broker broker, Connection connection) {}

    private volatile @Nullable Way way;
    private ServerAccess access;
    private Login operator;

    @PostConstruct
    void open() {
        try {
            access = ThisServer.home().open();
            operator = new Login(access.user(), access.password());
            if (ThisServer.hasOwnBroker()) {
                Broker own = ArtemisBroker.open(factory, ThisServer.home().logins(), operator);
                Connection connection = factory.createConnection();
                connection.start();
                use(own, connection);
            }
        } catch (IOException | JMSException e) {
            throw new BrokerException("be reached", e);
        }
    }

    @PreDestroy
    void close() {
        Way last = way;
        if (last != null) {
            last.broker().close();
            try {
                last.connection().close();
            } catch (JMSException e) {
                throw new BrokerException("be left", e);
            }
        }
    }

    /** Connects to the external broker. Nothing goes that way before {@link #use}. */
    public Line dial() {
        return ArtemisLine.dial(
                System.getenv(Parts.BROKER_URL).strip(),
                new Login(System.getenv(Parts.BROKER_USER), System.getenv(Parts.BROKER_PASSWORD)));
    }

    public Broker manage(Line line) {
        return line.manage(ThisServer.home().logins(), operator);
    }

    public void use(Broker broker, Connection connection) {
        way = new Way(broker, connection);
    }

    public Broker broker() {
        return way().broker();
    }

    /** Where sources reach the broker. */
    public String brokerUrl() {
        return access.brokerUrl();
    }

    /** A sender that does not wait for the broker. */
    public Sender sender() {
        return new Sender(this::connection, Session.AUTO_ACKNOWLEDGE);
    }

    /** A sender whose messages leave at {@link Sender#commit}. */
    public Sender transactedSender() {
        return new Sender(this::connection, Session.SESSION_TRANSACTED);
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
            return connection().createSession(mode);
        } catch (JMSException e) {
            throw new BrokerException("open a session", e);
        }
    }

    private Connection connection() {
        return way().connection();
    }

    private Way way() {
        Way present = way;
        if (present == null) {
            throw new BrokerException("be used", new IllegalStateException("this node has not been active"));
        }
        return present;
    }
}
