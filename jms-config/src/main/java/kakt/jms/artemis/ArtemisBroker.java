package kakt.jms.artemis;

import static kakt.jms.artemis.Calls.attempt;
import static kakt.jms.artemis.Calls.perform;

import jakarta.jms.ConnectionFactory;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.management.JMX;
import kakt.engine.Event.Published;
import kakt.engine.Outcome.Window;
import kakt.engine.bus.Network;
import kakt.jms.broker.Account;
import kakt.jms.broker.Broker;
import kakt.jms.broker.Login;
import org.apache.activemq.artemis.api.core.client.ClientSessionFactory;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;
import org.apache.activemq.artemis.api.core.management.ObjectNameBuilder;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** An Artemis broker, in this process or at the end of an {@link ArtemisLine}. */
public final class ArtemisBroker implements Broker {
    static final ObjectNameBuilder NAMES = ObjectNameBuilder.create(null, "kakt", true);

    /** Stands for a selector that an earlier run of the server left behind. */
    private static final String UNKNOWN = "?";

    private final ActiveMQServerControl control;
    private final Layout layout;
    private final Users users;
    private final Runnable leave;
    private final LastValueQueues lastValues;

    /** The selector in force for each source that has addresses. */
    private final Map<String, String> selectors = new ConcurrentHashMap<>();

    ArtemisBroker(
            ActiveMQServerControl control, LastValueQueues lastValues, Users users, Login operator, Runnable leave)
            throws Exception {
        this.control = control;
        this.lastValues = lastValues;
        this.users = users;
        this.leave = leave;
        layout = new Layout(control);
        layout.createShared();
        layout.sources().forEach(source -> selectors.put(source, UNKNOWN));
        users.admit(Account.steady(operator, Account.OPERATOR));
    }

    /**
     * Makes the addresses that all sources share in the embedded broker, and admits the operator.
     *
     * @param inProcess the broker's own factory of in-process connections; from now on it puts no prefix on names
     * @param logins the folder of the server's security realm
     */
    public static Broker open(ConnectionFactory inProcess, Path logins, Login operator) {
        return attempt("be set up", () -> {
            var factory = (ActiveMQConnectionFactory) inProcess;
            factory.setEnable1xPrefixes(false);
            ActiveMQServerControl control = JMX.newMBeanProxy(
                    ManagementFactory.getPlatformMBeanServer(),
                    NAMES.getActiveMQServerObjectName(),
                    ActiveMQServerControl.class);
            ClientSessionFactory connection = factory.getServerLocator().createSessionFactory();
            var lastValues = new LastValueQueues(connection.createSession(), connection.createTransactedSession());
            return new ArtemisBroker(control, lastValues, new Users(control, logins), operator, connection::close);
        });
    }

    @Override
    public Set<String> sources() {
        return Set.copyOf(selectors.keySet());
    }

    @Override
    public synchronized void addSource(String source) {
        if (!selectors.containsKey(source)) {
            perform("add the source " + source, () -> layout.createSource(source));
            selectors.put(source, WindowSelector.OPEN);
        }
    }

    @Override
    public synchronized void removeSource(String source) {
        selectors.remove(source);
        perform("remove the source " + source, () -> layout.removeSource(source));
    }

    @Override
    public List<Account> accounts() {
        return attempt("list its logins", users::accounts).stream()
                .filter(account -> !account.user().startsWith(Account.RESERVED_PREFIX))
                .toList();
    }

    @Override
    public synchronized void admit(Account account) {
        perform("admit " + account.user(), () -> users.admit(account));
    }

    @Override
    public synchronized void expel(String user) {
        perform("expel " + user, () -> users.expel(user));
    }

    @Override
    public synchronized void alignLogins() {
        perform("take the logins", users::align);
    }

    @Override
    public synchronized void select(String source, Map<String, Window> windows) {
        String selector = WindowSelector.of(windows);
        if (!selectors.getOrDefault(source, selector).equals(selector)) {
            selectors.put(source, UNKNOWN);
            perform("set the selector of " + source, () -> {
                layout.select(source, selector);
                lastValues.awaitDisk(source);
            });
            selectors.put(source, selector);
        }
    }

    @Override
    public List<Published> lastValues(String source) {
        return selectors.containsKey(source)
                ? attempt("read the last values of " + source, () -> lastValues.read(source))
                : List.of();
    }

    @Override
    public void keep(List<Published> messages) {
        List<Published> ofKnownSources = messages.stream()
                .filter(message -> selectors.containsKey(message.source()))
                .toList();
        perform("keep last values", () -> lastValues.keep(ofKnownSources));
    }

    @Override
    public synchronized void joinHubs(Network network) {
        perform("join the hubs", () -> {
            var hubs = new HubLayout(control, layout);
            String secret = network.secret();
            expel(HubLayout.USER);
            hubs.clear();
            hubs.create(network);
            if (secret != null && network.here().size() < network.hubs().size()) {
                admit(Account.of(new Login(HubLayout.USER, secret), HubLayout.ROLE));
            }
        });
    }

    @Override
    public void close() {
        leave.run();
    }
}
