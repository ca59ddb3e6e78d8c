package kakt.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kakt.client.Source;
import kakt.format.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "kakt.peers", matches = "true")
class StockWildFlyIT {

    @TempDir
    Path folder;

    private Unpacked archive;
    private String password;

    @Test
    void oneScriptMakesAStockServerAlert() throws Exception {
        archive = Unpacked.in(folder);
        Files.writeString(folder.resolve("q.yaml"), "queries: [{name: total, items: [A, B], when: sum >= 10}]");
        try (StockWildFly server = new StockWildFly(archive)) {
            server.awaitReady();
            password = server.home().access().orElseThrow().password();

            kakt("apply", "q.yaml");
            JsonNode login = Json.read(kakt("source", "add", "desk", "--json"), JsonNode.class);
            try (Source source = Source.connect(
                    login.get("url").asText(), "desk", login.get("password").asText())) {
                source.update(Map.of("A", 4.0, "B", 6.0));
            }

            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(kakt("alerts")).contains("firing", "total"));
            assertThat(StockWildFly.anonymousStatus(URI.create(StockWildFly.URL + "/api/queries")))
                    .isEqualTo(401);
            assertThat(Files.getPosixFilePermissions(server.home().folder()))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
            assertThat(server.configuration()).contains(server.clusterPassword);
            assertThat(server.console().lines())
                    .noneMatch(line -> line.contains(" ERROR ") || line.contains(" SEVERE "));
        }
    }

    private String kakt(String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of(arguments));
        words.addAll(List.of("--url", StockWildFly.URL));
        return archive.kakt(Map.of("KAKT_PASSWORD", password), words.toArray(String[]::new));
    }
}
