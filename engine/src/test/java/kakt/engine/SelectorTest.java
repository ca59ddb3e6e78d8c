package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import kakt.engine.query.SourceSpec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SelectorTest {
    private final Rig rig = new Rig();

    @BeforeEach
    void publishFarFromTheThreshold() {
        rig.apply(sum("q", 10_000, "a", "b"), source("s", "a"), source("t", "b"));
        rig.publish("t", "b", 100);
        wiggle(1000, 10);
    }

    @Test
    void hidesMostUpdatesAndWritesNothingForThem() {
        assertThat(rig.hidden).isGreaterThan(950);
        assertThat(rig.store.writes).isLessThan(15);
    }

    @Test
    void aCrossingByTheFilteredSourceIsCaught() {
        rig.publish("s", "a", 9_900);
        assertThat(rig.states()).containsExactly("firing");
    }

    @Test
    void aHiddenValueDecidesACrossingByAnotherSource() {
        rig.publish("s", "a", 500);
        rig.publish("t", "b", 9_500);
        assertThat(rig.states()).containsExactly("firing");
        assertThat(rig.alerts.get(0).low()).isEqualByComparingTo("10000");
    }

    @Test
    void hiddenUpdatesShowThatTheSourceLives() {
        wiggle(10, SourceSpec.DEFAULT_STALE_AFTER_MILLIS / 2);
        assertThat(rig.alerts)
                .singleElement()
                .satisfies(alert -> assertThat(alert.staleSources()).containsExactly("t"));
        rig.pass(SourceSpec.DEFAULT_STALE_AFTER_MILLIS);
        assertThat(rig.status().staleSources()).containsExactly("s", "t");
    }

    @Test
    void aHiddenValueSurvivesARestart() {
        rig.publish("s", "a", 500);
        rig.consuming = false;
        rig.publish("t", "b", 9_500);
        rig.restart();
        assertThat(rig.states()).containsExactly("firing");
    }

    @Test
    void aValueThatSwingsInStridesIsHiddenUntilItLeavesItsRange() {
        rig.apply(sum("swinging", 1000, 900.0, 0, "c"), source("u", "c"));
        rig.hidden = 0;
        for (int update = 0; update < 1000; update++) {
            rig.publish("u", "c", update % 2 == 0 ? 1020 : 980);
            rig.pass(10);
        }
        assertThat(rig.hidden).isGreaterThan(900);
        rig.publish("u", "c", 899);
        assertThat(rig.states()).containsExactly("firing", "resolved");
    }

    private void wiggle(int updates, long pauseMillis) {
        for (int update = 0; update < updates; update++) {
            rig.publish("s", "a", 100 + update % 2);
            rig.pass(pauseMillis);
        }
    }
}
