package kakt.web.dashboard.trial;

import static org.assertj.core.api.Assertions.assertThat;

import kakt.web.dashboard.trial.Spells.Spell;
import org.junit.jupiter.api.Test;

class SpellsTest {
    @Test
    void tooManyAreJoinedAcrossTheShortestGaps() {
        Spells spells = new Spells();
        spells.add(-10_000, -9_000);
        for (long i = 0; i < Spells.MOST; i++) {
            spells.add(10 * i, 10 * i + 5);
        }

        assertThat(spells.all()).containsExactly(new Spell(-10_000, -9_000), new Spell(0, 10L * Spells.MOST - 5));
    }
}
