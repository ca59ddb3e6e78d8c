package kakt.bench.wide;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kakt.bench.live.Inbox;
import kakt.bench.live.PlainOutlet;
import kakt.bench.server.Server;
import kakt.engine.status.SourceStatus;
import kakt.jms.Destinations;

/**
 * Plain messages on so many items, in sources of fifty and in sums of ten, far from their limits. After each thousand
 * comes a crossing of one more item, whose alert is awaited. At the end an item in every sum jumps, and all must fire.
 */
final class Selectors {
    private static final int ITEMS_AT_A_SOURCE = 50;
    private static final int ITEMS_IN_A_QUERY = 10;
    private static final int BURST = 1000;
    private static final String MARK = "mark";

    private final int size;
    private final PlainOutlet outlet;
    private final Inbox inbox;
    private final Random random;
    private long sent;
    private int marks;

    private Selectors(Rig rig, PlainOutlet outlet, Inbox inbox) {
        this.outlet = outlet;
        this.inbox = inbox;
        size = rig.size();
        random = new Random(rig.loads().market().seed());
    }

    static void measure(Rig rig) throws IOException, JMSException, InterruptedException {
        List<String> items = new ArrayList<>(Sketch.names("item-", rig.size()));
        List<List<String>> sums = Sketch.groups(List.copyOf(items), ITEMS_IN_A_QUERY);
        Sketch sketch = new Sketch().source(MARK, List.of(MARK)).query(MARK, List.of(MARK), 1);
        Sketch.groups(List.copyOf(items), ITEMS_AT_A_SOURCE).forEach(group -> sketch.source(group.get(0), group));
        sums.forEach(group -> sketch.query(group.get(0), group, 1.5 * Sketch.USUAL));
        items.add(MARK);
        try (Server server = rig.server()) {
            sketch.applyTo(server);
            try (Inbox inbox = new Inbox(server.connect());
                    PlainOutlet outlet = new PlainOutlet(server.connect(), items, item -> queue(items, item))) {
                Selectors run = new Selectors(rig, outlet, inbox);
                rig.loop("updates", "/s", BURST, 1, thread -> run::burst);
                long filtered = server.api().sources().stream()
                        .filter(SourceStatus::filtered)
                        .count();
                rig.sink().figure("sources behind a selector", (double) filtered, "");
                rig.time("all jump, to alerts", () -> run.jump(sums));
            }
        }
    }

    private static String queue(List<String> items, String item) {
        int place = items.indexOf(item);
        return Destinations.inbound(item.equals(MARK) ? MARK : items.get(place - place % ITEMS_AT_A_SOURCE));
    }

    private void burst() throws JMSException, InterruptedException {
        for (int i = 0; i < BURST; i++) {
            outlet.update((int) (sent++ % size), Sketch.USUAL + random.nextInt(10) / 100.0, System.currentTimeMillis());
        }
        outlet.update(size, ++marks % 2, System.currentTimeMillis());
        inbox.await(MARK, marks - 1);
    }

    private void jump(List<List<String>> sums) throws JMSException, InterruptedException {
        for (int sum = 0; sum < sums.size(); sum++) {
            outlet.update(sum * ITEMS_IN_A_QUERY, 100 * Sketch.USUAL, System.currentTimeMillis());
        }
        for (List<String> sum : sums) {
            inbox.await(sum.get(0), 1);
        }
    }
}
