package kakt.bench.laps;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import kakt.bench.load.Plans;
import kakt.bench.sums.Book;
import kakt.bench.sums.Judge;
import kakt.engine.Aggregator;
import kakt.engine.Event;
import kakt.engine.Outcome;
import kakt.engine.Settings;
import kakt.engine.alert.Alert;
import kakt.engine.memory.Memory;
import kakt.engine.source.SourceAgent;
import kakt.engine.wire.Frame;
import org.jspecify.annotations.Nullable;

/** The client's agents and the server's aggregator in one thread. Messages take no time, and settle between updates. */
final class KaktSums implements Judge {
    private final Aggregator aggregator =
            new Aggregator(new Settings(0L, Settings.DEFAULT.strategy(), false), 1, Memory.EMPTY);
    private final Queue<Event> underway = new ArrayDeque<>();
    private final Map<String, SourceAgent> agentsByName = new HashMap<>();
    private final Map<String, Integer> sumsByName = new HashMap<>();
    private final String[] names;
    private final SourceAgent[] agents;
    private final Listener listener;
    private long messages;

    KaktSums(Book book, Listener listener) {
        this.listener = listener;
        names = book.items().toArray(String[]::new);
        agents = new SourceAgent[names.length];
        book.sums().forEach(sum -> sumsByName.put(sum.name(), sumsByName.size()));
        underway.add(new Event.Apply(Plans.of(book), false, false));
        for (int item = 0; item < names.length; item++) {
            agents[item] = new SourceAgent(1, /* lockstep= */ false);
            agentsByName.put(names[item], agents[item]);
            agents[item].update(names[item], Book.value(book.opening().get(item)), 0);
            send(names[item], agents[item].land());
        }
        settle(0);
    }

    /** Frames and orders so far. */
    long messages() {
        return messages;
    }

    @Override
    public void update(int item, double value, long time) {
        SourceAgent agent = agents[item];
        agent.update(names[item], value, time);
        Frame frame = agent.land();
        if (frame != null) {
            send(names[item], frame);
            settle(time);
        }
    }

    @Override
    public void updateAll(int[] items, double[] values, int from, int to, long firstTime) {
        for (int row = from; row < to; row++) {
            update(items[row], values[row], firstTime + row - from);
        }
    }

    private void send(String source, @Nullable Frame frame) {
        if (frame != null) {
            messages++;
            underway.add(new Event.FrameArrived(source, frame));
        }
    }

    private void settle(long time) {
        while (!underway.isEmpty() || aggregator.nextDeadlineMillis() <= time) {
            Outcome outcome = aggregator.accept(underway.isEmpty() ? new Event.Tick(0) : underway.remove(), time);
            announce(outcome.alerts());
            deliver(outcome.orders());
        }
    }

    private void announce(List<Alert> alerts) {
        for (int i = 0; i < alerts.size(); i++) {
            Alert alert = alerts.get(i);
            int sum = Objects.requireNonNull(sumsByName.get(alert.query()));
            listener.crossed(
                    sum, alert.state() == Alert.State.FIRING, alert.time().toEpochMilli());
        }
    }

    private void deliver(List<Outcome.Dispatch> orders) {
        for (int i = 0; i < orders.size(); i++) {
            Outcome.Dispatch dispatch = orders.get(i);
            messages++;
            SourceAgent agent = Objects.requireNonNull(agentsByName.get(dispatch.source()));
            send(dispatch.source(), agent.obey(dispatch.order()));
        }
    }
}
