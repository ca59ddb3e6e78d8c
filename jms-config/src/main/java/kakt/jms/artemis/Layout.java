package kakt.jms.artemis;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import kakt.jms.Destinations;
import kakt.jms.broker.Account;
import kakt.jms.broker.Stamps;
import kakt.jms.codec.Codec;
import kakt.jms.gate.Gate;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;
import org.apache.activemq.artemis.core.config.DivertConfiguration;
import org.apache.activemq.artemis.core.config.TransformerConfiguration;
import org.apache.activemq.artemis.core.server.ComponentConfigurationRoutingType;

/**
 * Kakt's addresses, diverts and rights, made through the broker's management and kept in its journal.
 *
 * <pre>
 * kakt.in.S --gate--&gt; kakt.last.S --window selector--&gt; kakt.updates &lt;--gate-- kakt.replay
 *                    (each item's last value)               |
 *                              ^                            | a copy of each JSON body
 *                              +------- the server ---- kakt.bodies
 * </pre>
 */
final class Layout {
    static final String OPERATOR_ROLE = Account.OPERATOR;

    /** Kakt's own role on an external broker. A connection inside the process needs none. */
    static final String SERVER_ROLE = "kakt.server";

    static final String NOBODY = "";
    /** Whoever may read an address may drain any subscription to it, so viewers read a copy of the alerts. */
    private static final String VIEWED_ALERTS = Destinations.ALERTS + ".view";

    private static final String EVERYTHING = "kakt.#";
    private static final String EVERY_OUTBOUND = "kakt.out.*";
    private static final String BODY =
            Stamps.KEY + " IS NULL AND " + Codec.PROPERTY + " IS NULL AND " + Stamps.SOURCE + " IS NOT NULL";
    private static final long DEAD_LETTERS_KEPT = 1000;

    private final ActiveMQServerControl control;

    Layout(ActiveMQServerControl control) {
        this.control = control;
    }

    static String lastValues(String source) {
        return "kakt.last." + Destinations.escape(source);
    }

    /** What standalone.xml gives the embedded broker, but with one reader of the updates, and a queue for standbys. */
    void createWhatAnOwnBrokerHas(String standbys) throws Exception {
        control.addAddressSettings(EVERYTHING, """
                {"autoCreateAddresses": false, "autoDeleteAddresses": false,
                 "autoCreateQueues": false, "autoDeleteQueues": false, "maxDeliveryAttempts": -1,
                 "addressFullMessagePolicy": "PAGE", "maxSizeBytes": 67108864, "pageSizeBytes": 4194304}""");
        allow(EVERYTHING, NOBODY, NOBODY, NOBODY);
        create(queue(Destinations.UPDATES).setMaxConsumers(1));
        create(queue(Destinations.BUSES).setDurable(false));
        create(queue(standbys));
    }

    void createShared() throws Exception {
        // A source that stops reading loses orders, which its next frame shows; paging them would slow the others.
        control.addAddressSettings(EVERY_OUTBOUND, whenFull("DROP", 16));
        // A last-value queue cannot page.
        control.addAddressSettings("kakt.last.*", whenFull("FAIL", 256));
        for (String topic : List.of(Destinations.ALERTS, VIEWED_ALERTS, Destinations.REPLAY_ANSWERS, EVERY_OUTBOUND)) {
            createTopic(topic);
        }
        allow(Destinations.ALERTS, NOBODY, OPERATOR_ROLE, OPERATOR_ROLE);
        allow(VIEWED_ALERTS, NOBODY, Account.VIEWER + "," + OPERATOR_ROLE, NOBODY);
        allow(Destinations.REPLAY_ANSWERS, NOBODY, OPERATOR_ROLE, NOBODY);
        allow(EVERY_OUTBOUND, NOBODY, OPERATOR_ROLE, NOBODY);
        allow(Destinations.DEAD_LETTERS, NOBODY, OPERATOR_ROLE, NOBODY);
        allow(Destinations.REPLAY, OPERATOR_ROLE, NOBODY, NOBODY);
        create(queue(Destinations.DEAD_LETTERS).setRingSize(DEAD_LETTERS_KEPT));
        create(divert("copies." + Destinations.ALERTS, Destinations.ALERTS, VIEWED_ALERTS)
                .setRoutingType(ComponentConfigurationRoutingType.MULTICAST));
        create(queue(Destinations.BODIES));
        create(divert("copies." + Destinations.UPDATES, Destinations.UPDATES, Destinations.BODIES)
                .setFilterString(BODY));
        create(gate(Destinations.REPLAY, Destinations.UPDATES, Map.of()));
        create(entrance(Destinations.REPLAY));
    }

    Set<String> sources() throws Exception {
        return Arrays.stream(control.getQueueNames(RoutingType.ANYCAST.name()))
                .flatMap(queue -> Destinations.sourceOfInbound(queue).stream())
                .collect(Collectors.toSet());
    }

    /** The entrance comes last, so a source that has one has all the rest. A divert that exists is left as it is. */
    void createSource(String source) throws Exception {
        String inbound = Destinations.inbound(source);
        String roles = Account.roleOf(source) + "," + OPERATOR_ROLE;
        create(queue(lastValues(source))
                .setLastValueKey(Stamps.KEY)
                .setNonDestructive(true)
                .setFilterString(Stamps.KEY + " IS NOT NULL"));
        control.createDivert(windows(source).toJSON());
        control.createDivert(gate(inbound, lastValues(source), Map.of(Gate.SOURCE_SETTING, Destinations.escape(source)))
                .toJSON());
        String outbound = Destinations.outbound(source);
        ensure(() -> control.createAddress(outbound, RoutingType.MULTICAST.name()), () -> hasAddress(outbound));
        allow(outbound, NOBODY, roles, NOBODY);
        allow(inbound, roles, NOBODY, NOBODY);
        create(entrance(inbound));
    }

    /** The entrance goes last, so an interrupted removal is still listed and can be repeated. */
    void removeSource(String source) throws Exception {
        String inbound = Destinations.inbound(source);
        control.removeSecuritySettings(inbound);
        control.removeSecuritySettings(Destinations.outbound(source));
        for (String divert : List.of(gateName(inbound), windows(source).getName())) {
            ensure(() -> control.destroyDivert(divert), () -> !hasDivert(divert));
        }
        for (String address : List.of(Destinations.outbound(source), lastValues(source), inbound)) {
            ensure(() -> control.deleteAddress(address, true), () -> !hasAddress(address));
        }
    }

    /** The broker stores the configuration of an update in place of the old one, so it must be whole. */
    void select(String source, String selector) throws Exception {
        control.updateDivert(windows(source).setFilterString(selector).toJSON());
    }

    private static DivertConfiguration windows(String source) {
        return divert("windows." + lastValues(source), lastValues(source), Destinations.UPDATES)
                .setFilterString(WindowSelector.OPEN);
    }

    private static DivertConfiguration gate(String from, String to, Map<String, String> settings) {
        return divert(gateName(from), from, to)
                .setExclusive(true)
                .setTransformerConfiguration(
                        new TransformerConfiguration(Gate.class.getName()).setProperties(settings));
    }

    private static String gateName(String address) {
        return "gate." + address;
    }

    static DivertConfiguration divert(String name, String from, String to) {
        return new DivertConfiguration()
                .setName(name)
                .setRoutingName(name)
                .setAddress(from)
                .setForwardingAddress(to)
                .setRoutingType(ComponentConfigurationRoutingType.ANYCAST);
    }

    /** Clients refuse to send to a queue that does not exist. This one stays empty, as its gate takes everything. */
    static QueueConfiguration entrance(String address) {
        return queue(address).setFilterString("FALSE");
    }

    static QueueConfiguration queue(String name) {
        return QueueConfiguration.of(name)
                .setRoutingType(RoutingType.ANYCAST)
                .setDurable(true)
                .setAutoCreateAddress(true);
    }

    private static String whenFull(String policy, long megabytes) {
        return "{\"addressFullMessagePolicy\": \"" + policy + "\", \"maxSizeBytes\": " + (megabytes << 20) + "}";
    }

    /** The rights on an address replace those on a wider match, so the server's own are given each time. */
    void allow(String address, String senders, String readers, String durableSubscribers) throws Exception {
        String read = andServer(readers);
        String subscribe = andServer(durableSubscribers);
        control.addSecuritySettings(address, andServer(senders), read, subscribe, subscribe, read, read, NOBODY, read);
    }

    private static String andServer(String roles) {
        return roles.equals(NOBODY) ? SERVER_ROLE : roles + "," + SERVER_ROLE;
    }

    void create(QueueConfiguration queue) throws Exception {
        control.createQueue(queue.toJSON(), true);
    }

    void create(DivertConfiguration divert) throws Exception {
        if (!hasDivert(divert.getName())) {
            control.createDivert(divert.toJSON());
        }
    }

    private void createTopic(String address) throws Exception {
        if (!hasAddress(address)) {
            control.createAddress(address, RoutingType.MULTICAST.name());
        }
    }

    /** The broker can only list all its names, so whether a step was needed is asked only if it fails. */
    private static void ensure(Calls.Step step, BooleanSupplier done) throws Exception {
        try {
            step.run();
        } catch (Exception e) {
            if (!done.getAsBoolean()) {
                throw e;
            }
        }
    }

    boolean hasDivert(String name) {
        return Arrays.asList(control.getDivertNames()).contains(name);
    }

    private boolean hasAddress(String address) {
        return Arrays.asList(control.getAddressNames()).contains(address);
    }
}
