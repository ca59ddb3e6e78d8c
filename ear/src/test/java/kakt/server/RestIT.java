package kakt.server;

import static kakt.engine.alert.Alert.State.FIRING;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import kakt.engine.Outcome.Difference;
import kakt.engine.alert.Alert;
import kakt.engine.query.Names;
import kakt.engine.status.QueryStatus;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import org.junit.jupiter.api.Test;

class RestIT extends ServerTest {
    private static final String TWO =
            "queries: [{name: a, items: [A], when: sum > 1}, {name: b, items: [A], when: sum > 2}]";

    @Test
    void aWrongFileGetsItsLineAndCauseAndChangesNothing() {
        HttpResponse<String> answer = operator.call("POST", "apply", """
                queries:
                  - {name: good, items: [A], when: sum > 1}
                  - {name: bad, items: [A], wen: sum > 1}
                """);

        JsonNode problem = Json.read(answer.body(), JsonNode.class);
        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(problem.get("line").asInt()).isEqualTo(3);
        assertThat(problem.get("detail").asText()).contains("wen");
        assertThat(names()).isEmpty();
    }

    @Test
    void onlyPruningRemovesAndADryRunChangesNothing() {
        apply(TWO);
        String one = "queries: [{name: a, items: [A], when: sum > 1}]";

        apply(one);
        String dry = operator.succeed("POST", "apply?prune=true&dryRun=true", one);
        assertThat(operator.call("POST", "apply?prune=true&dryRun=yes", one).statusCode())
                .isEqualTo(400);
        assertThat(Json.readList(dry, Difference.class))
                .extracting(Difference::action)
                .contains(Difference.Action.REMOVED);
        assertThat(names()).containsExactlyInAnyOrder("a", "b");

        operator.succeed("POST", "apply?prune=true", one);
        assertThat(names()).containsExactly("a");
    }

    @Test
    void alertsComeInPages() {
        apply(TWO);
        plain("s").send("A", 3);
        List<Alert> alerts = expectAlerts(FIRING, FIRING);

        assertThat(operator.list("alerts?limit=1&after=" + (alerts.get(0).sequence() - 1), Alert.class))
                .containsExactly(alerts.get(0));
        assertThat(operator.list("alerts?after=" + alerts.get(1).sequence(), Alert.class))
                .isEmpty();
        assertThat(operator.call("GET", "alerts?limit=0", "").statusCode()).isEqualTo(400);
    }

    @Test
    void queriesAndSourcesComeInLinkedPagesByName() {
        apply("""
                queries:
                - {name: 温, items: [A], when: sum > 1}
                - {name: "a+b &c>", items: [A], when: sum > 1}
                - {name: A, items: [A], when: sum > 1}
                """);
        operator.succeed("PUT", "sources", "[\"z\", \"x\", \"y\"]");

        assertThat(Json.readList(operator.succeed("GET", "queries?limit=2", ""), QueryStatus.class))
                .hasSize(2);
        assertThat(operator.list("queries?limit=1", QueryStatus.class))
                .extracting(QueryStatus::name)
                .containsExactly("A", "a+b &c>", "温");
        assertThat(operator.list("sources?after=x&limit=1", SourceStatus.class))
                .extracting(SourceStatus::name)
                .containsExactly("y", "z");
    }

    @Test
    void whatDoesNotExistIsNotFound() {
        for (String method : List.of("GET", "DELETE")) {
            for (String path : List.of("queries/none", "sources/none", "nothing")) {
                assertThat(operator.call(method, path, "").statusCode())
                        .as(method + " " + path)
                        .isEqualTo(404);
            }
        }
    }

    @Test
    void aSourceNeedsAName() {
        assertThat(operator.call("POST", "sources", "{}").statusCode()).isEqualTo(400);
        assertThat(operator.call("POST", "sources", "").statusCode()).isEqualTo(400);
        assertThat(operator.call("PUT", "sources", "[\"a\", \" \"]").statusCode())
                .isEqualTo(400);
        assertThat(operator.list("sources", SourceStatus.class)).isEmpty();
    }

    @Test
    void aSourceMayHaveTheLongestName() {
        apply(TWO);

        plain("温".repeat(Names.MAX_LENGTH)).send("A", 2);

        expectAlerts(FIRING);
    }

    private List<String> names() {
        return operator.list("queries", QueryStatus.class).stream()
                .map(QueryStatus::name)
                .toList();
    }
}
