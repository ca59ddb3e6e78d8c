package kakt.traces.backtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import kakt.engine.Decimal;
import kakt.format.QueryFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    /** An event is a time, and then an item's value or what was announced. The latency is 1 ms. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 0 A=0, 100 B=0, 200 A=9, 230 firing, 300 A=9                  | 200 | 30 | 1 | 1 | 0 | 0
            0 | 0 A=0, 0 B=0, 10 A=9, 20 A=0, 100 A=0                         | 100 | 10 | 2 | 0 | 0 | 2
            0 | 0 A=0, 0 B=0, 10 firing, 10 resolved, 100 A=0                 | 100 |  0 | 0 | 2 | 2 | 0
            0 | 0 A=0, 0 B=0, 10 A=9, 12 A=0, 15 firing, 17 resolved, 100 A=0 | 100 |  4 | 2 | 2 | 0 | 0
            0 | 0 A=0, 0 B=0, 10 A=9, 12 A=0, 90 firing, 100 A=0              | 100 | 12 | 2 | 1 | 1 | 2
            0 | 0 A=0.1, 0 B=0.2, 100 A=0.1                                   | 100 |  0 | 0 | 0 | 0 | 0
            5 | 0 A=0, 0 B=0, 10 A=9, 15 A=0, 20 A=9, 27 firing, 100 A=9      | 100 |  2 | 1 | 1 | 0 | 0
            5 | 0 A=0, 0 B=0, 10 A=9, 100 C=0                                 | 100 | 85 | 1 | 0 | 0 | 1
            """)
    void scores(
            long forMs, String events, long judged, long wrong, long crossings, long alerts, long untrue, long missed) {
        assertThat(after(forMs, events).scores())
                .containsEntry("q", new Score(judged, wrong, crossings, alerts, untrue, missed));
    }

    @Test
    void anAlertAfterTheLastRowCountsButItsTimeDoesNot() {
        Referee referee = after(0, "0 A=0, 0 B=0, 100 A=9");
        referee.endTrace();
        referee.announce(105, "q", true);

        assertThat(referee.scores()).containsEntry("q", new Score(100, 0, 1, 1, 0, 0));
    }

    @Test
    void onlyARunThatWasNeverWrongShowsAHundred() {
        assertThat(new Score(1_000_000_000, 1, 0, 0, 0, 0).fidelityText()).isEqualTo("99.9999%");
        assertThat(Score.NONE.fidelityText()).isEqualTo("100%");
    }

    private static Referee after(long forMs, String events) {
        String file = "queries: [{name: q, items: [A, B], when: sum > 0.3, for: " + forMs + "ms}]";
        Referee referee = new Referee(QueryFile.parse(file).queries(), 1);
        for (String event : events.split(", ", -1)) {
            String[] words = event.split("[ =]", -1);
            if (words.length == 3) {
                referee.stamp(Long.parseLong(words[0]), Map.of(words[1], Decimal.parse(words[2])));
            } else {
                referee.announce(Long.parseLong(words[0]), "q", words[1].equals("firing"));
            }
        }
        return referee;
    }
}
