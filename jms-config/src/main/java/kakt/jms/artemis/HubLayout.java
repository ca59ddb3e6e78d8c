package kakt.jms.artemis;

import java.util.List;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.jms.Destinations;
import kakt.jms.broker.Login;
import kakt.jms.server.ThisServer;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;
import org.apache.activemq.artemis.core.config.BridgeConfiguration;

/**
 * An address for each hub that runs here, or is the neighbour of one that does.
 *
 * <pre>
 * kakt.hub.HERE  --divert--&gt; kakt.buses
 * kakt.hub.THERE --bridge--&gt; kakt.hub.THERE in its own server
 * </pre>
 */
final class HubLayout {
    static final String USER = "kakt.hub";
    static final String ROLE = "hub";

    /** Hubs send again what matters, so a link that is down keeps only its last few messages. */
    private static final long MESSAGES_KEPT = 64;

    private static final long FIRST_RETRY_MILLIS = 250;
    private static final long LONGEST_RETRY_MILLIS = 2_000;
    private static final long FAILURE_CHECK_MILLIS = 10_000;
    private static final int FOR_EVER = -1;

    private final ActiveMQServerControl control;
    private final Layout layout;

    HubLayout(ActiveMQServerControl control, Layout layout) {
        this.control = control;
        this.layout = layout;
    }

    /** An address is made first and removed last, so an interrupted change is still listed. */
    void clear() throws Exception {
        for (String address : control.getAddressNames()) {
            if (Destinations.isOfHub(address)) {
                if (List.of(control.getBridgeNames()).contains(bridgeName(address))) {
                    control.destroyBridge(bridgeName(address));
                }
                if (layout.hasDivert(divertName(address))) {
                    control.destroyDivert(divertName(address));
                }
                control.removeConnector(bridgeName(address));
                control.removeSecuritySettings(address);
                control.deleteAddress(address, true);
            }
        }
    }

    void create(Network network) throws Exception {
        for (HubSpec hub : network.hubs()) {
            String address = Destinations.hub(hub.name());
            String broker = hub.broker();
            String secret = network.secret();
            if (broker == null) {
                layout.create(Layout.entrance(address));
                layout.create(Layout.divert(divertName(address), address, Destinations.BUSES)
                        .setExclusive(true));
                layout.allow(address, ROLE, Layout.NOBODY, Layout.NOBODY);
            } else if (secret != null
                    && network.here().stream().anyMatch(own -> network.joins(own.name(), hub.name()))) {
                layout.create(Layout.queue(address).setRingSize(MESSAGES_KEPT));
                control.addConnector(bridgeName(address), ThisServer.hasOwnBroker() ? Trust.addTo(broker) : broker);
                control.createBridge(bridge(address, new Login(USER, secret)).toJSON());
            }
        }
    }

    /** Each message is confirmed at once, or those that had long arrived would be sent again after a break. */
    private static BridgeConfiguration bridge(String address, Login login) {
        return new BridgeConfiguration()
                .setName(bridgeName(address))
                .setQueueName(address)
                .setForwardingAddress(address)
                .setStaticConnectors(List.of(bridgeName(address)))
                .setUser(login.user())
                .setPassword(login.password())
                .setUseDuplicateDetection(false)
                .setConfirmationWindowSize(1)
                .setPendingAckTimeout(FIRST_RETRY_MILLIS)
                .setRetryInterval(FIRST_RETRY_MILLIS)
                .setRetryIntervalMultiplier(2)
                .setMaxRetryInterval(LONGEST_RETRY_MILLIS)
                .setInitialConnectAttempts(FOR_EVER)
                .setReconnectAttempts(FOR_EVER)
                .setClientFailureCheckPeriod(FAILURE_CHECK_MILLIS)
                .setConnectionTTL(3 * FAILURE_CHECK_MILLIS);
    }

    private static String bridgeName(String address) {
        return "bridge." + address;
    }

    private static String divertName(String address) {
        return "stop." + address;
    }
}
