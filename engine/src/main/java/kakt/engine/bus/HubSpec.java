package kakt.engine.bus;

import java.util.List;
import kakt.engine.query.Names;
import org.jspecify.annotations.Nullable;

/**
 * A hub, as the user declared it.
 *
 * @param hosts the sites that forward what they ask to this hub
 * @param broker where its server takes buses; null if it runs in this server
 */
public record HubSpec(
        String name,
        List<String> items,
        List<String> hosts,
        @Nullable String broker) {
    private static final int LONGEST_NAME = 64;

    public HubSpec {
        if (Names.check("hub", name).length() > LONGEST_NAME) {
            throw new IllegalArgumentException("the hub name is longer than " + LONGEST_NAME + " characters");
        }
        items = List.copyOf(items);
        hosts = List.copyOf(hosts);
        items.forEach(item -> Names.check("item", item));
        hosts.forEach(host -> Names.check("host", host));
    }

    public static HubSpec of(String name, List<String> items) {
        return new HubSpec(name, items, List.of(), null);
    }

    public boolean runsHere() {
        return broker == null;
    }

    public HubSpec at(@Nullable String otherBroker) {
        return new HubSpec(name, items, hosts, otherBroker);
    }
}
