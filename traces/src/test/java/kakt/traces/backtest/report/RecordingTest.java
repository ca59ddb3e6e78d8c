package kakt.traces.backtest.report;

import static org.assertj.core.api.Assertions.assertThat;

import kakt.format.QueryFile;
import kakt.traces.plot.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
    @Test
    void aLongHistoryKeepsItsSpikesInFewPoints() {
        Envelope envelope = new Envelope(100);
        for (int timeMs = 0; timeMs < 1_000_000; timeMs++) {
            envelope.add(timeMs, timeMs == 123_456 ? 9 : timeMs == 654_321 ? -9 : 0);
        }

        assertThat(envelope.samples()).hasSizeBetween(50, 100).endsWith(new Point(999_999, 0));
        assertThat(envelope.outline())
                .filteredOn(point -> point.y() != 0)
                .containsExactly(new Point(131_071, 9), new Point(655_359, -9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            items: {A: 1, B: 2, C: 1}, offset: 1, when: sum > 0 | -3
            items: [A, B, C], offset: -2, when: abs(sum) > 0    |  2
            items: {A: 1, B: 2, C: 1}, when: avg > 0            | -1
            items: {A: 1, B: 2, C: 1}, when: min > 0            | -8
            items: {A: 5, B: 2, C: 1}, when: max > 0            |  5
            items: [A, B, C], when: count(>= 1) > 0             |  2
            """)
    void eachAggregateIsDrawnAtItsValue(String query, double value) {
        Reading reading = new Reading(
                QueryFile.parse("queries: [{name: q, " + query + "}]").queries().get(0));
        reading.set(0, 1);
        reading.set(1, 70);
        assertThat(reading.value()).isNaN();

        reading.set(2, 3);
        reading.set(1, -4);
        assertThat(reading.value()).isEqualTo(value);
    }
}
