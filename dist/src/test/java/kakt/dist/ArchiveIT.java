package kakt.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import kakt.format.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {

    @Test
    void theDemoRunsWithOnlyAJdk(@TempDir Path folder) throws Exception {
        JsonNode result = Json.read(Unpacked.in(folder).kakt(Map.of(), "demo", "--json"), JsonNode.class);

        assertThat(result.get("alerts").findValuesAsText("state")).contains("firing", "resolved");
        assertThat(result.get("messages").asLong())
                .isPositive()
                .isLessThan(result.get("changes").asLong());
    }
}
