package kakt.traces.buses;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kakt.traces.buses.Sweep.Race;
import org.junit.jupiter.api.Test;

class SweepTest {
    /** About what the codec gives; the command's own test uses the codec. */
    private static final Sweep SWEEP = new Sweep(
            PaperScenario.ONE, 7, false, hop -> 14 + 18 * hop.bus().cargo().size());

    @Test
    void queriesShareTheStatedPartOfTheirObjects() {
        List<Load.Query> queries = new Load(PaperScenario.ONE, 30, 1_000, 7).queries();
        assertThat(queries)
                .hasSize(4 * Load.ROUNDS)
                .allSatisfy(query -> assertThat(query.items())
                        .hasSize(10)
                        .doesNotHaveDuplicates()
                        .contains("o0", "o1", "o2"));
    }

    @Test
    void theKneeIsTheLongestIntervalNearTheBestAndAdaptiveBusesHalveItsTime() {
        List<Race> races = SWEEP.races();
        for (Race race : races) {
            double limitMs = 1.5 * race.best().meanResponseMs();
            assertThat(race.runs().filter(Run::knee)).hasSize(1);
            assertThat(race.knee().meanResponseMs()).isLessThanOrEqualTo(limitMs);
            assertThat(race.timetables())
                    .filteredOn(run -> run.busIntervalMs() > race.knee().busIntervalMs())
                    .isNotEmpty()
                    .allMatch(run -> run.meanResponseMs() > limitMs);
        }
        assertThat(Sweep.mean(races, Race::timeRatio)).isLessThan(0.5);
        assertThat(Sweep.mean(races, Race::bytesRatio)).isLessThan(1);
    }
}
