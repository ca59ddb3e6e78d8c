package kakt.bench.wide;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import kakt.bench.live.Inbox;
import kakt.bench.server.Server;
import kakt.client.Link;
import kakt.format.Json;

/** REST and the dashboard's calls with so many stored alerts: copies of a real one, dealt out over a thousand queries. */
final class History {
    private static final int COPIES_A_COMMIT = 20_000;
    private static final String COPY = """
            insert into alerts (alert_sequence, query_name, state, time_millis, document)
            select x, 'query-' || mod(x, 1000), case mod(x / 1000, 2) when 0 then 'firing' else 'resolved' end,
                   time_millis, replace(document, '"sequence":1,', '"sequence":' || x || ',')
            from system_range(?, ?), alerts where alert_sequence = 1""";

    private History() {}

    static void measure(Rig rig) throws IOException, JMSException, InterruptedException {
        try (Server server = rig.server()) {
            raiseOneAlert(server);
            server.stop();
            copyIt(server.home().resolve("server/data/kakt"), rig.size());
            rig.time("restart", server::startAgain);
            Http http = Http.asOperator(server.access());
            list(rig, http, "REST, first 1,000", "alerts", true);
            list(rig, http, "REST, last 1,000", "alerts?after=" + Math.max(0, rig.size() - 1000), true);
            list(rig, http, "dashboard, newest", "dashboard/alerts", true);
            list(rig, http, "dashboard, far back", "dashboard/alerts?before=" + rig.size() / 2, true);
            list(rig, http, "dashboard, one query", "dashboard/alerts?query=query-7", true);
            list(rig, http, "dashboard, a common state", "dashboard/alerts?state=firing", true);
            list(rig, http, "dashboard, a state with none", "dashboard/alerts?state=stale", false);
            list(rig, http, "dashboard, one query's none", "dashboard/alerts?query=query-7&state=stale", false);
            rig.timeRepeated("metrics", () -> http.get("metrics"));
        }
    }

    private static void list(Rig rig, Http http, String what, String path, boolean any)
            throws IOException, JMSException, InterruptedException {
        // H2 would answer an unchanged query from its last result.
        int[] limit = {path.startsWith("dashboard") ? 50 : 1000};
        rig.timeRepeated(what, () -> {
            String page = http.get(path + (path.contains("?") ? "&" : "?") + "limit=" + limit[0]++);
            Rig.require(Json.read(page, JsonNode.class).isEmpty() != any, path + " gave the wrong alerts");
        });
    }

    private static void raiseOneAlert(Server server) throws IOException, JMSException, InterruptedException {
        List<String> items = Sketch.names("item-", 8);
        new Sketch().source("feed", items).query("query-1", items, 1).applyTo(server);
        try (Inbox inbox = new Inbox(server.connect());
                Link link = server.link()) {
            var feed = link.source("feed");
            items.forEach(item -> feed.update(item, Sketch.USUAL));
            inbox.await("query-1", 1);
        }
    }

    private static void copyIt(Path database, int count) throws IOException {
        try (Connection h2 =
                        DriverManager.getConnection("jdbc:h2:file:" + database + ";IFEXISTS=TRUE;DB_CLOSE_DELAY=0");
                PreparedStatement copy = h2.prepareStatement(COPY)) {
            for (long from = 2; from <= count; from += COPIES_A_COMMIT) {
                copy.setLong(1, from);
                copy.setLong(2, Math.min(count, from + COPIES_A_COMMIT - 1));
                copy.executeUpdate();
            }
        } catch (SQLException e) {
            throw new IOException("cannot fill the history: " + e.getMessage(), e);
        }
    }
}
