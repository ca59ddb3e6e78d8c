package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kakt.format.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BusesCommandTest {
    private final Terminal terminal = new Terminal();

    @Test
    void adaptiveBusesHalveTheKneesTimeOnNoMoreBytes(@TempDir Path folder) {
        Path page = folder.resolve("buses.html");
        assertThat(terminal.kakt("buses", "--scenario=2", "--json", "--report=" + page))
                .isZero();

        List<JsonNode> runs = Json.readList(terminal.out(), JsonNode.class);
        List<JsonNode> knees =
                runs.stream().filter(run -> run.get("knee").asBoolean()).toList();
        List<JsonNode> adaptive = runs.stream()
                .filter(run -> run.get("policy").asText().equals("adaptive"))
                .toList();
        assertThat(knees).hasSize(4).hasSameSizeAs(adaptive);
        assertThat(meanRatio(adaptive, knees, "meanResponseMs")).isLessThanOrEqualTo(0.5);
        assertThat(meanRatio(adaptive, knees, "bytes")).isLessThanOrEqualTo(1);
        assertThat(page).content().contains("Commonality 50", "<svg");
    }

    @Test
    void refusesAnUnknownScenario() {
        assertThat(terminal.kakt("buses", "--scenario=3")).isEqualTo(2);
        assertThat(terminal.err()).contains("must be 1 or 2");
    }

    private static double meanRatio(List<JsonNode> above, List<JsonNode> below, String field) {
        return Math.exp(IntStream.range(0, above.size())
                .mapToDouble(i -> Math.log(above.get(i).get(field).asDouble()
                        / below.get(i).get(field).asDouble()))
                .average()
                .orElseThrow());
    }
}
