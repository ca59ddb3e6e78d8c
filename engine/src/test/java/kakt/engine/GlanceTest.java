package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kakt.engine.status.QueryStatus;
import kakt.engine.status.SourceStatus;
import org.junit.jupiter.api.Test;

class GlanceTest {
    private final Rig rig = new Rig();

    @Test
    void aPageHoldsTheFirstNamesAfterItsMarkInOrder() {
        for (String name : List.of("e", "b", "f", "a", "d", "c")) {
            rig.apply(sum(name, 100, name), source(name, name));
        }
        rig.command(new Event.DeleteQuery("d"));
        rig.command(new Event.DeleteSource("d"));
        assertPage("", 2, "a", "b");
        assertPage("b", 3, "c", "e", "f");

        rig.restart();
        assertPage("d", 3, "e", "f");
    }

    private void assertPage(String after, int most, String... names) {
        Glance glance = rig.aggregator.glance();
        assertThat(glance.queriesAfter(after, most)).map(QueryStatus::name).containsExactly(names);
        assertThat(glance.sourcesAfter(after, most)).map(SourceStatus::name).containsExactly(names);
    }
}
