package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import kakt.engine.alert.Alert;
import org.junit.jupiter.api.Test;

class RetentionIT extends ServerTest {
    private static final long IN_2013 = 1381240987120L;

    @Test
    void oldHistoryGoesButNotWhatIsStillNeeded() throws SQLException {
        apply("queries: [{name: open, items: [A], when: sum > 1}, {name: swings, items: [B], when: sum > 1}]");
        PlainPublisher publisher = plain("s");
        publisher.send("A", 2);
        expectAlerts(FIRING);
        for (int swing = 0; swing < 6; swing++) {
            publisher.sendBody(
                    "{\"time\": " + (IN_2013 + swing) + ", \"values\": {\"B\": " + (2 - swing % 2 * 2) + "}}");
            int count = swing + 2;
            eventually(() -> assertThat(alerts()).hasSize(count));
        }
        List<Alert> all = expectAlerts(FIRING, FIRING, RESOLVED, FIRING, RESOLVED, FIRING, RESOLVED);

        restartAfter(age(all.get(2)), "insert into unjudged values ('ancient', 1, 2)");
        eventually(() -> assertThat(operator.list("unjudged", JsonNode.class))
                .noneMatch(stretch -> stretch.get("query").asText().equals("ancient")));
        assertThat(alerts())
                .as("the open incident, and what was stored lately whatever its own time")
                .containsExactly(all.get(0), all.get(3), all.get(4), all.get(5), all.get(6));

        restartAfter(age(all.get(6)));
        eventually(() ->
                assertThat(alerts()).as("the open incident and the newest").containsExactly(all.get(0), all.get(6)));
    }

    private static String age(Alert through) {
        return "update alerts set stored_at = current_timestamp - interval '401' day where alert_sequence <= "
                + through.sequence();
    }

    private void restartAfter(String... statements) throws SQLException {
        // An alert is kept until it has been offered to the receivers, which this call brings about.
        operator.succeed("GET", "receivers", "");
        kill();
        try (Connection database = DriverManager.getConnection(
                        "jdbc:h2:file:" + TestHome.HOME.folder().resolve("server/data/kakt"));
                Statement statement = database.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
            statement.execute("shutdown");
        }
        start();
    }
}
