package kakt.jms.artemis;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import jakarta.jms.MessageListener;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.jms.Destinations;
import kakt.jms.broker.Broker;
import kakt.jms.broker.BrokerException;
import kakt.jms.broker.Line;
import kakt.jms.broker.Login;
import kakt.jms.gate.Gate;
import kakt.jms.server.Parts;
import kakt.jms.server.SetupException;
import org.apache.activemq.artemis.api.config.ActiveMQDefaultConfiguration;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQRemoteDisconnectException;
import org.apache.activemq.artemis.api.core.ActiveMQSecurityException;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ClientSessionFactory;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;
import org.apache.activemq.artemis.jms.client.ActiveMQConnection;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.jspecify.annotations.Nullable;

/** The seat is the one consumer that the updates queue allows. The node's own thread owns the line. */
public final class ArtemisLine implements Line {
    private static final Logger LOG = Logger.getLogger(ArtemisLine.class.getName());

    /** The broker gives the seat away once its holder has been silent for this long. */
    private static final long SILENCE_MILLIS = 10_000;

    private static final long PING_MILLIS = 3_000;

    /** Nothing is sent to this queue. Its consumers are the standbys. */
    private static final String STANDBYS = "kakt.standbys";

    private final ActiveMQConnectionFactory factory;
    private final Connection connection;
    private final ClientSessionFactory sessions;
    private final Login login;
    private final CountDownLatch broken = new CountDownLatch(1);
    private final ClientSession asking;
    private final ActiveMQServerControl control;
    private final ClientSession reading;
    private @Nullable ClientConsumer seat;
    private @Nullable ClientConsumer waiting;

    private ArtemisLine(ActiveMQConnectionFactory factory, Login login) throws Exception {
        this.factory = factory;
        this.login = login;
        connection = factory.createConnection(login.user(), login.password());
        connection.setExceptionListener(cause -> broken.countDown());
        sessions = ((ActiveMQConnection) connection).getSessionFactory();
        asking = session(false);
        control = RemoteControl.over(session(false), broken::countDown);
        new Layout(control).createWhatAnOwnBrokerHas(STANDBYS);
        reading = session(false).start();
        connection.start();
    }

    /** Throws a {@link SetupException} if the broker answers, but will not have this user. */
    public static Line dial(String url, Login login) {
        ActiveMQConnectionFactory factory = factory(url);
        try {
            return new ArtemisLine(factory, login);
        } catch (Exception e) {
            factory.close();
            if (e instanceof JMSSecurityException) {
                throw new SetupException("the broker refused " + Parts.BROKER_USER + " or " + Parts.BROKER_PASSWORD, e);
            }
            if (e instanceof ActiveMQSecurityException) {
                throw new SetupException(
                        Parts.BROKER_USER + " needs the role " + Layout.SERVER_ROLE + ", with every right on '#'", e);
            }
            throw new BrokerException("be reached", e);
        }
    }

    @Override
    public void requireClosed() {
        if (admits(null, null)) {
            throw new SetupException("the broker admits anyone; create it with --require-login");
        }
        if (admits(
                ActiveMQDefaultConfiguration.getDefaultClusterUser(),
                ActiveMQDefaultConfiguration.getDefaultClusterPassword())) {
            throw new SetupException("the broker's cluster user, who may do anything, has Artemis's public password;"
                    + " set clusterPassword in its etc/broker.properties");
        }
    }

    @Override
    public boolean takeSeat() {
        return Calls.attempt("give this node the updates queue", () -> {
            if (consumers(Destinations.UPDATES) == 0) {
                seat = reading.createConsumer(Destinations.UPDATES);
                if (waiting != null) {
                    waiting.close();
                }
            } else if (waiting == null) {
                waiting = reading.createConsumer(STANDBYS);
            }
            return seat != null;
        });
    }

    @Override
    public boolean hasStandby() {
        return Calls.attempt("count the standbys", () -> consumers(STANDBYS) > 0);
    }

    @Override
    public void confirm() {
        Calls.perform("confirm the connection", () -> consumers(Destinations.UPDATES));
    }

    @Override
    public Broker manage(Path logins, Login operator) {
        try {
            return Calls.attempt("be set up", () -> {
                var users = new RemoteUsers(control, logins, login.user());
                var lastValues = new LastValueQueues(session(false), session(true));
                return new ArtemisBroker(control, lastValues, users, operator, () -> {});
            });
        } catch (BrokerException e) {
            if (String.valueOf(e.getMessage()).contains(Gate.class.getName())) {
                throw new SetupException(RemoteUsers.lacks("lib/kakt-broker.jar"), e);
            }
            throw e;
        }
    }

    @Override
    public Connection connection() {
        return connection;
    }

    @Override
    public void listen(MessageListener updates, MessageListener buses) {
        Calls.perform("deliver", () -> {
            Objects.requireNonNull(seat).setMessageHandler(message -> deliver(message, reading, updates));
            ClientSession other = session(false).start();
            other.createConsumer(Destinations.BUSES).setMessageHandler(message -> deliver(message, other, buses));
        });
    }

    @Override
    public void hold(Duration time) throws InterruptedException {
        if (broken.await(time.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new BrokerException("be reached", new JMSException("the connection broke"));
        }
    }

    /** Failing the connection frees the seat at once; an orderly close would wait for the listeners. */
    @Override
    public void close() {
        broken.countDown();
        var transport = sessions.getConnection();
        if (transport != null) {
            transport.fail(new ActiveMQRemoteDisconnectException());
        }
        try {
            Calls.perform("be left", connection::close);
        } finally {
            factory.close();
        }
    }

    /**
     * A JMS listener could close no session of its connection, which the server's turns do. After a failure the line is
     * broken, so that the message comes again before any that follows it.
     */
    private void deliver(ClientMessage received, ClientSession session, MessageListener listener) {
        if (broken.getCount() == 0) {
            return;
        }
        try {
            ActiveMQMessage message = ActiveMQMessage.createMessage(received, session);
            message.doBeforeReceive();
            listener.onMessage(message);
            received.acknowledge();
        } catch (Exception | Error e) {
            LOG.log(broken.getCount() == 0 ? Level.FINE : Level.WARNING, "A message will be delivered again", e);
            broken.countDown();
        }
    }

    private int consumers(String queue) throws ActiveMQException {
        synchronized (asking) {
            return asking.queueQuery(SimpleString.of(queue)).getConsumerCount();
        }
    }

    private boolean admits(@Nullable String user, @Nullable String password) {
        try {
            sessions.createSession(user, password, false, true, true, false, 0).close();
            return true;
        } catch (ActiveMQException e) {
            confirm();
            return false;
        }
    }

    private ClientSession session(boolean transacted) throws ActiveMQException {
        return sessions.createSession(login.user(), login.password(), false, !transacted, !transacted, false, 0);
    }

    /** Whatever the URL says, the client must not reconnect by itself: it would come back without the seat. */
    private static ActiveMQConnectionFactory factory(String url) {
        ActiveMQConnectionFactory factory;
        try {
            factory = new ActiveMQConnectionFactory(Trust.addTo(url));
        } catch (RuntimeException quotesTheUrl) {
            throw new SetupException("Artemis cannot read the options in " + Parts.BROKER_URL);
        }
        factory.setReconnectAttempts(0);
        factory.setInitialConnectAttempts(1);
        factory.getServerLocator().setFailoverAttempts(0);
        factory.setUseTopologyForLoadBalancing(false);
        factory.setEnable1xPrefixes(false);
        factory.setConnectionTTL(SILENCE_MILLIS);
        factory.setClientFailureCheckPeriod(PING_MILLIS);
        factory.setCallTimeout(SILENCE_MILLIS);
        factory.setBlockOnDurableSend(false);
        factory.setProducerWindowSize(-1);
        return factory;
    }
}
