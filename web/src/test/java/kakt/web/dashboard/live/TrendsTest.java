package kakt.web.dashboard.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import kakt.engine.alert.Phase;
import kakt.engine.query.Comparison;
import kakt.engine.query.Query;
import kakt.engine.status.QueryStatus;
import org.junit.jupiter.api.Test;

class TrendsTest {
    private final Trends trends = new Trends(4);

    @Test
    void keepsOneSampleASecond() {
        List.of(1000, 1999, 2000, 1500).forEach(millis -> trends.add(status("a", "X", 5), millis));

        assertThat(seconds("a")).containsExactly(1L, 2L);
        assertThat(trends.after("a", 1)).containsExactly(new Sample(2, 1, Double.POSITIVE_INFINITY));
    }

    @Test
    void theOldestOfAllQueriesMakeRoom() {
        for (int second = 1; second <= 6; second++) {
            trends.add(status(second % 3 == 0 ? "a" : "b", "X", 5), second * 1000L);
        }

        assertThat(seconds("a")).containsExactly(3L, 6L);
        assertThat(seconds("b")).containsExactly(4L, 5L);
    }

    @Test
    void aQueryThatIsSampledNoMoreIsForgotten() {
        trends.add(status("a", "X", 5), 1000);
        trends.add(status("b", "X", 5), (Trends.KEPT_SECONDS + 2) * 1000);

        assertThat(seconds("a")).isEmpty();
    }

    @Test
    void otherItemsStartANewTrendButAnotherThresholdDoesNot() {
        trends.add(status("a", "X", 5), 1000);
        trends.add(status("a", "X", 6), 2000);
        assertThat(seconds("a")).containsExactly(1L, 2L);

        for (long second = 3; second <= 6; second++) {
            trends.add(status("a", "Y", 6), second * 1000);
            assertThat(seconds("a")).startsWith(3L).endsWith(second);
        }
    }

    private List<Long> seconds(String name) {
        return trends.after(name, 0).stream().map(Sample::second).toList();
    }

    private static QueryStatus status(String name, String item, int threshold) {
        Query query = Query.sum(name, Map.of(item, BigDecimal.ONE), Comparison.ABOVE, new BigDecimal(threshold));
        return new QueryStatus(
                name, Phase.OK, Instant.EPOCH, false, "", BigDecimal.ONE, null, List.of(), List.of(), query);
    }
}
