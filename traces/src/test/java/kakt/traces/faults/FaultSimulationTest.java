package kakt.traces.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import kakt.traces.faults.Tally.Sight;
import org.junit.jupiter.api.Test;

/** Sources, aggregators and hubs under the faults that each seed picks; see {@link Invariant} for what must hold. */
class FaultSimulationTest {
    private static final long FIRST = Long.getLong("kakt.first", 0);
    private static final int SEEDS = Integer.getInteger("kakt.seeds", 400);
    private static final int SEEDS_THAT_SEE_EVERYTHING = 100;

    @Test
    void everyInvariantHoldsAndEveryRunConverges() {
        Tally tally = new Tally();
        for (long seed = FIRST; seed < FIRST + SEEDS; seed++) {
            new Run(seed, tally).play();
        }
        System.out.println(SEEDS + " seeds: " + tally.counts);
        if (SEEDS >= SEEDS_THAT_SEE_EVERYTHING) {
            assertThat(tally.counts).containsOnlyKeys(Sight.values());
        }
    }

    @Test
    void aSeedAlwaysGivesTheSameRun() {
        assertThat(digests()).isEqualTo(digests()).doesNotHaveDuplicates();
    }

    private static List<Long> digests() {
        return LongStream.range(0, 30)
                .mapToObj(seed -> new Run(seed, new Tally()).play())
                .toList();
    }
}
