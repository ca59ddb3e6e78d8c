package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import kakt.engine.turn.Room;
import org.junit.jupiter.api.Test;

class CapacityTest {
    private final Rig rig = new Rig(Settings.DEFAULT.within(50_000));

    @Test
    void filesThatFitOneByOneAreRefusedOnceTheHeapIsFull() {
        long taken = IntStream.range(0, 100)
                .takeWhile(query -> rig.apply(sum("q" + query, 1, "a")).rejection() == null)
                .count();

        assertThat(taken).isBetween(10L, 30L);
        assertThat(rig.apply(sum("more", 1, "a")).rejection()).isEqualTo(Room.FULL);
        assertThat(rig.apply(sum("q0", 2, "a")).rejection()).isNull();
        rig.command(new Event.DeleteQuery("q0"));
        assertThat(rig.apply(sum("more", 1, "a")).rejection()).isNull();
    }

    @Test
    void inventedItemsAreRefusedAndTheQueriesItemsGoOn() {
        rig.apply(sum("q", 1, "a"), source("s"));
        IntStream.range(0, 100).forEach(item -> rig.publish("s", "invented" + item, 1));
        rig.publish("s", "a", 1);

        assertThat(rig.refusals).hasSizeBetween(70, 90).containsOnly(Room.FULL);
        assertThat(rig.states()).containsExactly("firing");
    }
}
