package kakt.bench.wide;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import kakt.bench.live.Inbox;
import kakt.bench.server.Server;
import kakt.format.Json;

/** So many scripts, each posting one value at a time under its own login. A last post takes their sum over its limit. */
final class HttpPosts {
    private HttpPosts() {}

    static void measure(Rig rig) throws IOException, JMSException, InterruptedException {
        List<String> names = Sketch.names("script-", rig.size());
        try (Server server = rig.server();
                Inbox inbox = new Inbox(server.connect())) {
            new Sketch().query("total", names, 2 * Sketch.USUAL).applyTo(server);
            Http operator = Http.asOperator(server.access());
            List<Http> scripts = new ArrayList<>();
            for (String name : names) {
                JsonNode login = server.api().addSource(name, false);
                scripts.add(operator.as(name, login.path("password").asText()));
            }
            rig.loop(
                    "posts",
                    "/s",
                    1,
                    scripts.size(),
                    script -> () -> post(
                            scripts.get(script),
                            Sketch.USUAL + ThreadLocalRandom.current().nextInt(100) / 100.0));
            post(scripts.get(0), 2 * Sketch.USUAL * rig.size());
            inbox.await("total", 1);
        }
    }

    private static void post(Http script, double value) throws IOException, InterruptedException {
        script.post("publish", Json.write(Map.of("values", Map.of(script.user(), value))));
    }
}
