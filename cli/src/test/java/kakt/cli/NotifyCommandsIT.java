package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import kakt.format.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Served.Shared.class)
class NotifyCommandsIT {
    private final Served served;
    private final Shell shell;

    NotifyCommandsIT(Served served) {
        this.served = served;
        shell = served.shell;
    }

    @Test
    void aFailingReceiverAndASilenceShowInTheStatus() throws Exception {
        served.apply("""
                queries: [{name: hushed, items: [H], when: sum >= 1, labels: {desk: fx}}]
                notify: [{name: pager, webhook: '%s/api/secret-path'}]
                """.formatted(served.target().url()));

        Shell.Job test = shell.kakt("notify", "test");
        Shell.Job silence = shell.kakt("silence", "add", "--match", "desk=xf", "--for", "2h", "--comment", "rewiring");

        assertThat(test.status()).isEqualTo(1);
        assertThat(test.out()).contains("receiver pager failed: it answered HTTP 401");
        String id = silence.succeeded().split(" ", -1)[1];
        assertThat(silence.err()).contains("covers none");
        assertThat(shell.kakt("status").succeeded())
                .containsPattern("pager +webhook +failing")
                .containsPattern(id + " +desk=xf .* rewiring")
                .doesNotContain("secret-path");
        shell.kakt("silence", "end", id).succeeded();
        shell.kakt("notify", "remove", "pager").succeeded();
        assertThat(shell.json("silence", "list", "--json")).isEmpty();
    }

    @Test
    void credentialsComeInOneGoForTheSourcesThatLackThem() throws Exception {
        served.apply("sources: [{name: bulk-1}, {name: bulk-2}, {name: bulk-3}]");
        served.password("bulk-2");

        assertThat(shell.kakt("source", "add", "--all", "--json").succeeded().lines())
                .map(line -> Json.read(line, JsonNode.class).path("source").asText())
                .contains("bulk-1", "bulk-3")
                .doesNotContain("bulk-2");
    }
}
