package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HoldTest {
    private final Rig rig = new Rig();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void aSourceThatStartedSlowlyDoesNotHoldLaterAlertsBack(int slowTrips) {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client quick = rig.connect("s").update("a", 1);
        List<Outcome.Dispatch> late = new ArrayList<>();
        rig.onlooker = outcome -> outcome.orders().stream()
                .filter(dispatch -> dispatch.source().equals("t"))
                .forEach(late::add);
        Rig.Client cold = rig.client("t");
        cold.ordersArrive = () -> false;
        cold.say(cold.agent.startOver()).update("b", 1);
        for (int trip = 0; trip < slowTrips; trip++) {
            for (int waited = 0; late.isEmpty(); waited += 100) {
                assertThat(waited).as("the wait for trip %d", trip).isLessThan(10_000);
                rig.pass(100);
            }
            rig.pass(500);
            List<Outcome.Dispatch> arrived = List.copyOf(late);
            late.clear();
            arrived.forEach(dispatch -> cold.say(cold.agent.obey(dispatch.order())));
        }
        cold.ordersArrive = () -> true;
        rig.pass(20_000);

        quick.update("a", 1000);
        rig.pass(20);
        assertThat(rig.alerts).hasSize(1);
    }
}
