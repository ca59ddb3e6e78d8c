package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import kakt.client.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Served.Shared.class)
class HubsDemoIT {
    @Test
    @EnabledIfSystemProperty(named = "kakt.slow", matches = "true", disabledReason = "takes a minute")
    void theDemoSpansTwoServers(Served served) throws Exception {
        Shell shell = new Shell(served.shell.folder(), Map.of("KAKT_PORT_OFFSET", "" + (Served.PORT_OFFSET + 20)));
        JsonNode result = shell.json("demo", "--hubs", "--json");

        assertThat(result.get("alerts").findValuesAsText("state")).contains("firing", "resolved");
        assertThat(result.get("values").findValuesAsText("hub")).contains("london", "paris", "mumbai", "tokyo");
        assertThat(result.get("messages").asLong())
                .isBetween(1L, result.get("changes").asLong());
    }

    @Test
    void getShowsAValueThatItsBandHidesAndNamesAnUnknownItem(Served served) throws Exception {
        served.apply("queries: [{name: q, items: [A&B], when: sum >= 1000000}]");
        try (Source source = served.connect("s")) {
            for (int value = 1; value <= 200; value++) {
                source.update("A&B", value + 0.5);
                source.flush();
            }
            assertThat(served.shell.kakt("get", "A&B").succeeded()).startsWith("A&B  200.5  ");
        }
        Shell.Job unknown = served.shell.kakt("get", "C");
        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err()).contains("no source has item C");
    }
}
