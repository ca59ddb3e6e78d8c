package kakt.bench.wide;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kakt.bench.live.Inbox;
import kakt.bench.server.Server;
import kakt.client.Link;
import kakt.client.Source;

/**
 * So many queries of eight items, on a tenth as many items in client sources of a hundred. One item makes all its queries
 * fire; it is back to normal after a restart, which is over when they have all resolved.
 */
final class ManyQueries {
    private static final int ITEMS_IN_A_QUERY = 8;
    private static final int ITEMS_AT_A_SOURCE = 100;
    private static final double SPIKE = 100 * Sketch.USUAL;

    private final List<String> items;
    private final List<List<String>> held;
    private final List<String> spiked = new ArrayList<>();
    private final Sketch sketch = new Sketch();

    private ManyQueries(Rig rig) {
        items = Sketch.names("item-", Math.max(ITEMS_IN_A_QUERY, rig.size() / 10));
        held = Sketch.groups(items, ITEMS_AT_A_SOURCE);
        held.forEach(group -> sketch.source(group.get(0), group));
        Random random = new Random(rig.loads().market().seed());
        for (String query : Sketch.names("query-", rig.size())) {
            List<String> drawn = random.ints(0, items.size())
                    .distinct()
                    .limit(ITEMS_IN_A_QUERY)
                    .mapToObj(items::get)
                    .toList();
            sketch.query(query, drawn, 1.1 * Sketch.USUAL);
            if (drawn.contains(items.get(0))) {
                spiked.add(query);
            }
        }
    }

    static void measure(Rig rig) throws IOException, JMSException, InterruptedException {
        new ManyQueries(rig).run(rig);
    }

    private void run(Rig rig) throws IOException, JMSException, InterruptedException {
        try (Server server = rig.server()) {
            rig.time("apply", () -> sketch.applyTo(server));
            rig.time("first values to alerts", () -> publish(server, SPIKE));
            rig.time("apply again", () -> sketch.applyTo(server));
            rig.time("list all", () -> Rig.require(server.api().queries().size() == rig.size(), "queries are missing"));
            server.stop();
            rig.time("restart to alerts", () -> {
                rig.time("restart to ready", server::startAgain);
                publish(server, Sketch.USUAL);
            });
        }
    }

    private void publish(Server server, double first) throws IOException, JMSException, InterruptedException {
        try (Inbox inbox = new Inbox(server.connect());
                Link link = server.link()) {
            for (List<String> group : held) {
                Source source = link.source(group.get(0));
                group.forEach(item -> source.update(item, item.equals(items.get(0)) ? first : Sketch.USUAL));
            }
            for (String query : spiked) {
                inbox.await(query, 1);
                Rig.require(inbox.of(query).get(0).firing() == (first == SPIKE), query + " is in the wrong state");
            }
        }
    }
}
