package kakt.bench.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AuditTest {
    private static final List<Audit.Crossing> TRUTH = turns(1000, 1249, 2000, 2250);

    @Test
    void aBriefCrossingMayGoUnreported() {
        Audit audit = new Audit(TRUTH, turns(2010, 2260), 0);

        assertThat(audit.lasting()).isEqualTo(TRUTH.subList(1, 4));
        assertThat(audit.missed()).isEmpty();
        assertThat(audit.endsRight()).isTrue();
    }

    @Test
    void aLastingCrossingMustBeReportedWhileItLasts() {
        assertThat(new Audit(TRUTH, turns(1000, 1249), 0).missed()).contains(TRUTH.get(2));
        assertThat(new Audit(TRUTH, turns(2250, 2300), 0).missed()).contains(TRUTH.get(2));
        assertThat(new Audit(TRUTH, turns(1000, 2250), 0).missed()).contains(TRUTH.get(1));
    }

    @Test
    void theWarmUpIsNotJudged() {
        assertThat(new Audit(TRUTH, turns(500, 600), 2100).missed()).isEmpty();
    }

    @Test
    void anAlertNeedsACrossing() {
        assertThat(new Audit(TRUTH, TRUTH, 0).unfounded()).isEmpty();
        assertThat(new Audit(TRUTH, turns(1500, 2250), 0).unfounded()).contains(new Audit.Crossing(true, 1500));
    }

    @Test
    void theLastStateMustBeRight() {
        assertThat(new Audit(TRUTH, turns(2000), 0).endsRight()).isFalse();
    }

    /** Firing at the first time, resolved at the next, and so on. */
    private static List<Audit.Crossing> turns(long... times) {
        return IntStream.range(0, times.length)
                .mapToObj(turn -> new Audit.Crossing(turn % 2 == 0, times[turn]))
                .toList();
    }
}
