package kakt.bench.wide;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import kakt.bench.live.Inbox;
import kakt.bench.server.Server;
import kakt.cli.server.Api;
import kakt.client.Link;
import kakt.client.Source;
import kakt.jms.server.Passwords;

/** Four readers at one server, each asking again and again for so many items of its own at another. */
final class BusTraffic {
    private static final int READERS = 4;

    private BusTraffic() {}

    static void measure(Rig rig) throws IOException, JMSException, InterruptedException {
        List<String> items = Sketch.names("i", READERS * rig.size());
        List<List<String>> shares = Sketch.groups(items, rig.size());
        try (Server near = rig.server();
                Server far = rig.server();
                Inbox inbox = new Inbox(near.connect());
                Link link = far.link()) {
            Object network = network(near, far, items);
            new Sketch().hubs(network).source("feed", items).applyTo(far);
            Source feed = link.source("feed");
            items.forEach(item -> feed.update(item, Sketch.USUAL));
            rig.time("spanning sum, apply to alert", () -> {
                new Sketch()
                        .hubs(network)
                        .query("total", items, 0.9 * Sketch.USUAL)
                        .applyTo(near);
                inbox.await("total", 1);
            });
            Api api = near.api();
            rig.loop("values read", "/s", rig.size(), READERS, reader -> () -> read(api, shares.get(reader)));
        }
    }

    private static void read(Api api, List<String> items) throws IOException {
        JsonNode values = api.values(items, null, null);
        long right = values.findValues("value").stream()
                .filter(value -> value.asDouble() == Sketch.USUAL)
                .count();
        Rig.require(right == items.size(), "a value came back wrong");
    }

    private static Object network(Server near, Server far, List<String> items) throws IOException {
        return Map.of(
                "secret",
                Passwords.fresh(),
                "sites",
                List.of(
                        Map.of("name", "near", "broker", near.access().brokerUrl()),
                        Map.of("name", "far", "broker", far.access().brokerUrl(), "items", items)),
                "routes",
                List.of(
                        Map.of("name", "out", "stops", List.of("near", "far")),
                        Map.of("name", "back", "stops", List.of("far", "near"))));
    }
}
