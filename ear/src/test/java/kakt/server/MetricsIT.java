package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MetricsIT extends ServerTest {

    @Test
    void theyFollowWhatHappensAndNameNoQuery() {
        Map<String, Double> before = scrape();
        apply("""
                queries: [{name: hot, items: [A], when: sum > 1}, {name: unfed, items: [B], when: sum > 1}]
                """);
        PlainPublisher publisher = plain("s");
        publisher.sendBody("nonsense");
        publisher.send("A", 2);
        expectAlerts(FIRING);

        eventually(() -> assertThat(scrape())
                .containsEntry("kakt_queries{state=\"firing\"}", 1.0)
                .containsEntry("kakt_queries{state=\"waiting\"}", 1.0)
                .containsEntry("kakt_sources{mode=\"plain\"}", 1.0));
        Map<String, Double> after = scrape();
        for (String counter : new String[] {"kakt_alerts_total{state=\"firing\"}", "kakt_dead_letters_total"}) {
            assertThat(after.get(counter)).as(counter).isEqualTo(before.get(counter) + 1);
        }
        assertThat(after.get("kakt_changes_total")).isGreaterThan(before.get("kakt_changes_total"));
        assertThat(after.keySet()).noneMatch(series -> series.contains("unfed"));

        operator.succeed("DELETE", "sources/s", "");
        assertThat(scrape().get("kakt_messages_total")).isGreaterThanOrEqualTo(after.get("kakt_messages_total"));
    }

    @Test
    void aReceiversBacklogShows() {
        closedLater(() -> operator.succeed("DELETE", "receivers/pager", ""));
        apply("""
                queries: [{name: q, items: [A], when: sum > 1}]
                notify: [{name: pager, alertmanager: "%s/refuses"}]
                """.formatted(TestHome.access().url()));
        plain("s").send("A", 2);

        eventually(() -> assertThat(scrape())
                .containsEntry("kakt_receiver_waiting{receiver=\"pager\"}", 1.0)
                .containsEntry("kakt_receiver_failing{receiver=\"pager\"}", 1.0));
    }

    @Test
    void whileNothingReadsTheQueueTheLagGrowsAndTheServerIsNotReady() throws Exception {
        Listener listener = closedLater(new Listener());
        listener.holdUp();
        try {
            assertThat(scrape().get("kakt_lag_seconds")).isGreaterThan(0.9);
            assertThat(scrape().get("kakt_lag_seconds")).isGreaterThan(1.9);
            assertThat(Rest.send(Rest.anonymous(TestHome.access().readinessUrl().toString()))
                            .statusCode())
                    .isEqualTo(503);
        } finally {
            listener.letGo();
        }
        eventually(() -> assertThat(scrape().get("kakt_lag_seconds")).isLessThan(0.9));
    }

    @Test
    void theyAreClosedWhileTheProbesAreOpen() {
        assertThat(Rest.send(Rest.anonymous("/api/metrics")).statusCode()).isEqualTo(401);
        assertThat(Rest.send(Rest.anonymous(TestHome.access().readinessUrl().toString()))
                        .body())
                .contains("{\"name\":\"kakt\",\"status\":\"UP\"");
        assertThat(Rest.send(Rest.anonymous(
                                TestHome.access().readinessUrl().resolve("live").toString()))
                        .statusCode())
                .isEqualTo(200);
    }

    private Map<String, Double> scrape() {
        return operator.succeed("GET", "metrics", "")
                .lines()
                .filter(line -> line.startsWith("kakt_"))
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1))));
    }
}
