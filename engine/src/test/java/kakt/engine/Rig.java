package kakt.engine;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import kakt.engine.alert.Alert;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Hop;
import kakt.engine.memory.Memory;
import kakt.engine.query.Aggregate;
import kakt.engine.query.Comparison;
import kakt.engine.query.Condition;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;
import kakt.engine.source.SourceAgent;
import kakt.engine.status.QueryStatus;
import kakt.engine.wire.Frame;

/** An aggregator with a queue, selectors, a store and live sources around it, all in memory and on a virtual clock. */
final class Rig {
    private record Queued(Event event, long atMillis) {}

    /** A process that uses the client library. */
    final class Client {
        final SourceAgent agent = new SourceAgent(now * 1000, false);
        final List<Frame> sent = new ArrayList<>();
        BooleanSupplier ordersArrive = () -> true;
        private final String source;
        private long spokeAtMillis;

        private Client(String source) {
            this.source = source;
        }

        /** Takes names and numbers in turn, which land together. */
        Client update(Object... values) {
            values(values).forEach((item, value) -> agent.update(item, value, now));
            return say(agent.land());
        }

        Client say(Frame frame) {
            if (frame != null) {
                spokeAtMillis = now;
                sent.add(frame);
                enqueue(new Event.FrameArrived(source, frame));
            }
            return this;
        }

        void die() {
            clients.remove(this);
        }
    }

    final List<Alert> alerts = new ArrayList<>();
    final List<String> refusals = new ArrayList<>();
    final List<Hop> hops = new ArrayList<>();
    final List<Answer> answers = new ArrayList<>();
    final FoldedStore store = new FoldedStore();
    Aggregator aggregator;
    long now = 1_700_000_000_000L;
    boolean consuming = true;
    int hidden;
    Consumer<Outcome> onlooker = outcome -> {};

    private final Settings settings;
    private final Deque<Queued> queue = new ArrayDeque<>();
    private final List<Client> clients = new ArrayList<>();
    private final Map<String, Map<String, Outcome.Window>> selectors = new HashMap<>();
    private final Map<String, Map<String, Event.Published>> lastValues = new HashMap<>();
    private long lastMessageId;
    private boolean draining;
    private boolean tickQueued;

    Rig() {
        this(Settings.DEFAULT.strategy());
    }

    Rig(Strategy strategy) {
        this(new Settings(null, strategy, true));
    }

    Rig(Settings settings) {
        this.settings = settings;
        aggregator = new Aggregator(settings, now, Memory.EMPTY);
    }

    /** The sum of the items, at least the threshold. */
    static Query sum(String name, double threshold, String... items) {
        return sum(name, threshold, null, 0, items);
    }

    static Query sum(String name, double threshold, Double clear, long forMillis, String... items) {
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        Arrays.stream(items).forEach(item -> weights.put(item, BigDecimal.ONE));
        Condition when = new Condition(Comparison.AT_LEAST, BigDecimal.valueOf(threshold));
        BigDecimal clearAt = clear == null ? null : BigDecimal.valueOf(clear);
        return new Query(name, weights, BigDecimal.ZERO, Aggregate.SUM, when, clearAt, forMillis, Map.of());
    }

    static SourceSpec source(String name, String... items) {
        return SourceSpec.of(name, List.of(items));
    }

    Outcome apply(Query query, SourceSpec... sources) {
        return command(new Event.Apply(new Plan(List.of(query), List.of(sources)), false, false));
    }

    Outcome command(Event event) {
        Outcome outcome = accept(new Queued(event, now));
        drain();
        return outcome;
    }

    Client connect(String source) {
        Client client = client(source);
        return client.say(client.agent.startOver());
    }

    /** One that has yet to speak. */
    Client client(String source) {
        now++;
        Client client = new Client(source);
        clients.add(client);
        return client;
    }

    void publish(String source, Object... values) {
        publishAt(null, source, values);
    }

    void publishAt(Long timeMillis, String source, Object... values) {
        Event.Published message = new Event.Published(source, ++lastMessageId, timeMillis, now, values(values));
        message.values().keySet().forEach(item -> kept(source).put(item, message));
        Outcome.Window window = selectors.getOrDefault(source, Map.of()).get(values[0]);
        double value = ((Number) values[1]).doubleValue();
        if (values.length == 2 && window != null && window.low() < value && value < window.high()) {
            hidden++;
        } else {
            enqueue(message);
        }
    }

    void pass(long millis) {
        for (long end = now + millis; now < end; ) {
            now = Math.min(end, Math.max(now + 1, Math.min(now + 100, aggregator.nextDeadlineMillis())));
            for (Client client : clients) {
                if (now - client.spokeAtMillis >= client.agent.beatMillis()) {
                    client.say(client.agent.beat());
                }
            }
            if (!tickQueued && aggregator.nextDeadlineMillis() <= now) {
                tickQueued = true;
                queue.add(new Queued(new Event.Tick(0), now));
            }
            drain();
        }
    }

    /** A new aggregator takes over the store, the queue and the last values. */
    void restart() {
        aggregator = new Aggregator(settings, ++now, store.memory(alerts.size()));
        consuming = true;
        aggregator.accept(
                new Event.Restarted(lastValues.values().stream()
                        .flatMap(messages -> messages.values().stream())
                        .toList()),
                now);
        selectors.clear();
        enqueue(new Event.CaughtUp(now));
    }

    /** The alerts' states so far, once what is held back has had time to come. */
    List<String> states() {
        pass(200);
        return alerts.stream()
                .map(alert -> alert.state().name().toLowerCase(Locale.ROOT))
                .toList();
    }

    QueryStatus status() {
        return aggregator.glance().queriesAfter("", 1).get(0);
    }

    private static Map<String, Decimal> values(Object... pairs) {
        Map<String, Decimal> values = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put((String) pairs[i], Decimal.parse(pairs[i + 1].toString()));
        }
        return values;
    }

    private Map<String, Event.Published> kept(String source) {
        return lastValues.computeIfAbsent(source, name -> new LinkedHashMap<>());
    }

    void enqueue(Event event) {
        queue.add(new Queued(event, now));
        drain();
    }

    private void drain() {
        while (consuming && !draining && !queue.isEmpty()) {
            Queued next = queue.remove();
            boolean isTick = next.event() instanceof Event.Tick;
            tickQueued &= !isTick;
            accept(isTick ? new Queued(new Event.Tick(now - next.atMillis()), next.atMillis()) : next);
        }
    }

    private Outcome accept(Queued queued) {
        draining = true;
        Outcome outcome = aggregator.accept(queued.event(), queued.atMillis());
        outcome.changes().forEach(store::apply);
        alerts.addAll(outcome.alerts());
        hops.addAll(outcome.hops());
        answers.addAll(outcome.answers());
        outcome.refusals().forEach(refusal -> refusals.add(refusal.reason()));
        for (Outcome.Dispatch dispatch : outcome.orders()) {
            clients.stream()
                    .filter(client -> client.source.equals(dispatch.source()) && client.ordersArrive.getAsBoolean())
                    .forEach(client -> client.say(client.agent.obey(dispatch.order())));
        }
        for (Outcome.Selector selector : outcome.selectors()) {
            selectors.put(selector.source(), selector.windows());
            read(selector.source(), selector.version());
        }
        onlooker.accept(outcome);
        outcome.reads().forEach(read -> read(read.source(), read.version()));
        draining = false;
        return outcome;
    }

    private void read(String source, long version) {
        enqueue(new Event.LastValues(source, version, List.copyOf(kept(source).values())));
    }
}
