package kakt.jms.artemis;

import jakarta.jms.ConnectionFactory;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import javax.management.JMX;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import kakt.engine.Event.Published;
import kakt.engine.Outcome.Window;
import kakt.engine.bus.Network;
import kakt.jms.broker.Account;
import kakt.jms.broker.Broker;
import kakt.jms.broker.BrokerException;
import kakt.jms.broker.Login;
import org.apache.activemq.artemis.api.core.client.ClientSessionFactory;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;
import org.apache.activemq.artemis.api.core.management.ObjectNameBuilder;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** The Artemis broker that runs in this process. */
public final class ArtemisBroker implements Broker {
    static final ObjectNameBuilder NAMES = ObjectNameBuilder.create(null, "kakt", true);

    /** Stands for a selector that an earlier run of the server left behind. */
    private static final String UNKNOWN = "?";

    private final ActiveMQServerControl control;
    private final Layout layout;
    private final Realm realm;
    private final ClientSessionFactory connection;
    private final LastValueQueues lastValues;

    /** The selector in force for each source that has addresses. */
    private final Map<String, String> selectors = new ConcurrentHashMap<>();

    private ArtemisBroker(ActiveMQConnectionFactory factory, Path logins, Login operator) throws Exception {
        factory.setEnable1xPrefixes(false);
        MBeanServer beans = ManagementFactory.getPlatformMBeanServer();
        ObjectName name = NAMES.getActiveMQServerObjectName();
        control = JMX.newMBeanProxy(beans, name, ActiveMQServerControl.class);
        layout = new Layout(control);
        layout.createShared();
        layout.sources().forEach(source -> selectors.put(source, UNKNOWN));
        realm = new Realm(logins);
        realm.admit(Account.of(operator, Account.OPERATOR));
        forgetLogins();
        connection = factory.getServerLocator().createSessionFactory();
        lastValues = new LastValueQueues(connection);
    }

    /**
     * Makes the addresses that all sources share, and admits the operator.
     *
     * @param inProcess the broker's own factory of in-process connections; from now on it puts no prefix on names
     * @param logins the folder of the server's security realm
     */
    public static Broker open(ConnectionFactory inProcess, Path logins, Login operator) {
        return attempt("be set up", () -> new ArtemisBroker((ActiveMQConnectionFactory) inProcess, logins, operator));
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
        return attempt("list its logins", realm::accounts).stream()
                .filter(account -> !account.user().startsWith(Account.RESERVED_PREFIX))
                .toList();
    }

    @Override
    public synchronized void admit(Account account) {
        perform("admit " + account.user(), () -> {
            realm.admit(account);
            disconnect(account.user());
        });
    }

    @Override
    public synchronized void expel(String user) {
        perform("expel " + user, () -> {
            realm.remove(user);
            disconnect(user);
        });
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
        connection.close();
    }

    private void disconnect(String user) throws Exception {
        forgetLogins();
        control.closeConnectionsForUser(user);
    }

    /** The broker remembers each verdict on a user for some seconds. */
    private void forgetLogins() throws Exception {
        control.clearAuthenticationCache();
        control.clearAuthorizationCache();
    }

    private interface Step {
        void run() throws Exception;
    }

    private static void perform(String what, Step step) {
        attempt(what, () -> {
            step.run();
            return true;
        });
    }

    private static <T> T attempt(String what, Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw new BrokerException(what, e);
        }
    }
}
