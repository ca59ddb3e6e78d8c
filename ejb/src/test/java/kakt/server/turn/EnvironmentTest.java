package kakt.server.turn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Optional;
import kakt.engine.Settings;
import kakt.engine.Strategy;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
    @Test
    void readsTheDelayAndTheStrategy() {
        assertThat(settings(Map.of())).isEqualTo(Settings.DEFAULT);
        assertThat(settings(Map.of("KAKT_MAX_DELAY_MS", "250", "KAKT_STRATEGY", "Push-CEA")))
                .extracting(Settings::maxDelayMillis, Settings::strategy)
                .containsExactly(250L, Strategy.PUSH_CEA);
    }

    @Test
    void aWrongValueNamesItsVariable() {
        assertThatThrownBy(() -> settings(Map.of("KAKT_MAX_DELAY_MS", "-1"))).hasMessageContaining("KAKT_MAX_DELAY_MS");
        assertThatThrownBy(() -> settings(Map.of("KAKT_STRATEGY", "best")))
                .hasMessageContainingAll("KAKT_STRATEGY", "bands");
    }

    private static Settings settings(Map<String, String> variables) {
        return Environment.settings(name -> Optional.ofNullable(variables.get(name)));
    }
}
