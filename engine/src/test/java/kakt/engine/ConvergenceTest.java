package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kakt.engine.alert.Alert;
import kakt.engine.alert.Phase;
import kakt.engine.query.Query;
import kakt.engine.status.QueryStatus;
import org.junit.jupiter.api.Test;

/** Loses, repeats and holds up messages and restarts either end; once calm returns, every state must be right. */
class ConvergenceTest {
    private static final int SEEDS = Integer.getInteger("kakt.seeds", 200);
    private static final Map<String, String> SOURCE_OF = Map.of("a", "s", "b", "s", "c", "t", "d", "p", "e", "p");
    private static final List<String> ITEMS = List.of("a", "b", "c", "d", "e");

    @Test
    void everyQueryEndsInTheRightState() {
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                new Run(seed).play();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
    }

    private static final class Run {
        private final Rig rig = new Rig();
        private final Random random;
        private final Map<String, Integer> values = new HashMap<>();
        private final Map<String, Rig.Client> clients = new HashMap<>();
        private double loss;

        Run(int seed) {
            random = new Random(seed * 0x9E3779B97F4A7C15L);
            loss = random.nextInt(3) * 0.05;
        }

        void play() {
            rig.apply(query("q0"), source("s", "a", "b"), source("t"), source("p", "d"));
            rig.apply(query("q1"));
            List.of("s", "t").forEach(this::connect);
            for (int step = 0; step < 300; step++) {
                move(ITEMS.get(random.nextInt(ITEMS.size())));
                rig.pass(random.nextInt(60) == 0 ? random.nextInt(120_000) : random.nextInt(30));
                if (random.nextInt(20) == 0) {
                    upset();
                }
            }
            loss = 0;
            rig.consuming = true;
            for (int round = 0; round < 4; round++) {
                rig.pass(31_000);
                ITEMS.forEach(item -> send(item, values.getOrDefault(item, 0)));
            }
            rig.pass(3_000);
            rig.aggregator.queries().forEach(this::check);
        }

        private Query query(String name) {
            List<String> items = new ArrayList<>(ITEMS);
            items.removeIf(item -> random.nextInt(3) == 0 && !item.equals("a"));
            return sum(name, random.nextInt(-300, 300), items.toArray(String[]::new));
        }

        private void move(String item) {
            int size = random.nextInt(25) == 0 ? 400 : 2;
            send(item, values.getOrDefault(item, 0) + random.nextInt(-size, size + 1));
        }

        private void send(String item, int value) {
            values.put(item, value);
            Rig.Client client = clients.get(SOURCE_OF.get(item));
            if (client == null) {
                rig.publish(SOURCE_OF.get(item), item, value);
            } else {
                client.update(item, value);
            }
        }

        private void upset() {
            Rig.Client client = clients.get("s");
            switch (random.nextInt(6)) {
                case 0 -> rig.restart();
                case 1 -> connect(random.nextBoolean() ? "s" : "t");
                case 2 -> rig.consuming = !rig.consuming;
                case 3 -> client.say(client.sent.get(random.nextInt(client.sent.size())));
                case 4 -> client.say(client.agent.startOver());
                default -> {
                    rig.consuming = true;
                    rig.pass(1);
                    rig.apply(query("q1"));
                }
            }
        }

        private void connect(String source) {
            Rig.Client client = rig.connect(source);
            client.framesArrive = () -> random.nextDouble() >= loss;
            client.ordersArrive = client.framesArrive;
            Rig.Client old = clients.put(source, client);
            if (old != null) {
                old.die();
            }
        }

        private void check(QueryStatus status) {
            Query query = status.definition();
            int sum = query.items().keySet().stream().mapToInt(values::get).sum();
            boolean holds = sum >= query.when().threshold().intValue();
            assertThat(status.state()).as("%s at %s", status, values).isEqualTo(holds ? Phase.FIRING : Phase.OK);
            assertThat(status.stale()).as("%s", status).isFalse();
            List<Alert.State> changes = rig.alerts.stream()
                    .filter(alert -> alert.query().equals(query.name()))
                    .map(Alert::state)
                    .filter(state -> state == Alert.State.FIRING || state == Alert.State.RESOLVED)
                    .toList();
            for (int i = 0; i < changes.size(); i++) {
                assertThat(changes.get(i)).isEqualTo(i % 2 == 0 ? Alert.State.FIRING : Alert.State.RESOLVED);
            }
            assertThat(changes.size() % 2 == 1).isEqualTo(holds);
        }
    }
}
