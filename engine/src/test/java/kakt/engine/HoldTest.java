package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HoldTest {
    private final Rig rig = new Rig();

    @Test
    void aSourceThatStartedSlowlyDoesNotHoldLaterAlertsBack() {
        rig.apply(sum("q", 100, "a", "b"), source("s", "a"), source("t", "b"));
        Rig.Client quick = rig.connect("s").update("a", 1);
        List<Outcome.Dispatch> late = new ArrayList<>();
        rig.onlooker = outcome -> late.addAll(outcome.orders());
        Rig.Client cold = rig.client("t");
        cold.ordersArrive = () -> false;
        cold.say(cold.agent.startOver()).update("b", 1);
        rig.pass(1500);
        cold.ordersArrive = () -> true;
        rig.onlooker = outcome -> {};
        late.stream()
                .filter(dispatch -> dispatch.source().equals("t"))
                .forEach(dispatch -> cold.say(cold.agent.obey(dispatch.order())));
        rig.pass(20_000);

        quick.update("a", 1000);
        rig.pass(20);
        assertThat(rig.alerts).hasSize(1);
    }
}
