package kakt.server.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kakt.engine.Decimal;
import kakt.engine.Event.Published;
import kakt.engine.feed.Feeds;
import org.junit.jupiter.api.Test;

class KeptItemsTest {
    private static final int MOST = Feeds.MOST_ITEMS_OF_A_SOURCE;

    @Test
    void aFullSourceKeepsItsOldItemsAndGetsNoNewOnes() {
        KeptItems kept =
                new KeptItems(source -> source.equals("full") ? List.of(items(source, 0, MOST - 1)) : List.of());

        assertThat(kept.admit(items("full", MOST - 2, MOST + 5)).values())
                .containsOnlyKeys("" + (MOST - 2), "" + (MOST - 1));
        assertThat(kept.admit(items("full", 0, 3)).values()).hasSize(3);
        assertThat(kept.admit(items("other", MOST, MOST + 5)).values()).hasSize(5);
    }

    private static Published items(String source, int from, int to) {
        Map<String, Decimal> values = new LinkedHashMap<>();
        IntStream.range(from, to).forEach(item -> values.put("" + item, Decimal.ZERO));
        return new Published(source, 1, null, 0, values);
    }
}
