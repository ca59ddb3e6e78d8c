package kakt.bench.wide;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kakt.bench.live.Inbox;
import kakt.bench.server.Server;
import kakt.cli.server.Api;
import kakt.client.Source;

/** So many client sources of one item, each with its own login and connection, under one sum. */
final class ManySources {
    private ManySources() {}

    static void measure(Rig rig) throws IOException, JMSException, InterruptedException {
        List<String> names = Sketch.names("meter-", rig.size());
        Sketch sketch = new Sketch().query("total", names, 0.9 * Sketch.USUAL);
        names.forEach(name -> sketch.source(name, List.of(name)));
        List<String> passwords = new ArrayList<>();
        List<Source> sources = new ArrayList<>();
        try (Server server = rig.server();
                Inbox inbox = new Inbox(server.connect())) {
            Api api = server.api();
            String broker = server.access().brokerUrl();
            rig.time("apply", () -> sketch.applyTo(server));
            rig.time("issue credentials", () -> {
                for (String name : names) {
                    passwords.add(api.addSource(name, false).path("password").asText());
                }
            });
            rig.time(
                    "connect",
                    () -> names.forEach(
                            name -> sources.add(Source.connect(broker, name, passwords.get(sources.size())))));
            rig.time("first values to alert", () -> moveAll(sources, names, Sketch.USUAL, inbox, 1));
            rig.time("all fall, to alert", () -> moveAll(sources, names, 0.8 * Sketch.USUAL, inbox, 2));
            rig.time("all rise, to alert", () -> moveAll(sources, names, Sketch.USUAL, inbox, 3));
            rig.time("close", () -> sources.forEach(Source::close));
        }
    }

    private static void moveAll(List<Source> sources, List<String> items, double value, Inbox inbox, int alert)
            throws InterruptedException {
        for (int i = 0; i < sources.size(); i++) {
            sources.get(i).update(items.get(i), value);
        }
        inbox.await("total", alert);
    }
}
