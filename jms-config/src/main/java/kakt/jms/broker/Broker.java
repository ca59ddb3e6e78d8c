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

    /** Removes the source's login, addresses and last values, and closes its connections. */
    void removeSource(String source);

    boolean hasLogin(String source);

    /** Gives the source a new password, and closes the connections that used an earlier one. */
    Login issueLogin(String source);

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
