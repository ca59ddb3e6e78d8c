package kakt.jms.broker;

import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Event.Published;
import kakt.engine.Outcome.Window;
import kakt.engine.bus.Network;

/**
 * What Kakt needs of a message broker beyond JMS. Any thread may call it, and every call is safe to repeat. A failure
 * is a {@link BrokerException}.
 */
public interface Broker extends AutoCloseable {
    /** The sources that have addresses. */
    Set<String> sources();

    /** Gives the source its addresses, with an open selector and no login. */
    void addSource(String source);

    /** Removes the source's addresses and last values. */
    void removeSource(String source);

    /** The logins that broker and REST admit, but for the server's own. */
    List<Account> accounts();

    /** Admits the user, and closes the connections that used an earlier password. */
    void admit(Account account);

    /** Removes the user's login, and closes its connections. */
    void expel(String user);

    /** A broker that keeps its own copy of the logins may have been changed by another node, or have lost it. */
    void alignLogins();

    /**
     * Hides from the updates queue each single value that lies inside its item's window; no windows open the selector.
     * A source without addresses is ignored.
     */
    void select(String source, Map<String, Window> windows);

    /** The messages that hold each item's last value, oldest first, whether or not a selector hid them. */
    List<Published> lastValues(String source);

    /** Makes the values of these JSON bodies, oldest first, last values too. They are on disk when this returns. */
    void keep(List<Published> messages);

    /**
     * Replaces the hubs' addresses and bridges. If a hub runs in another server, it admits whoever knows the network's
     * secret, to send to the hubs here and for nothing else.
     */
    void joinHubs(Network network);

    @Override
    void close();
}
