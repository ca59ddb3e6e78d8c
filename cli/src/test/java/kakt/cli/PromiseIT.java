package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.Session;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import kakt.cli.replay.Replay;
import kakt.cli.server.Target;
import kakt.client.Connections;
import kakt.engine.alert.Alert;
import kakt.engine.query.Query;
import kakt.format.Json;
import kakt.format.QueryFile;
import kakt.jms.Destinations;
import kakt.traces.file.Trace;
import kakt.traces.file.TraceFile;
import kakt.traces.generate.GeneratedMarket;
import kakt.traces.replay.Pace;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * With one-way delay at most L, a crossing that lasts 10 L is reported within 10 L, and each alert is supported by values
 * that the items held in that time. Here the trace runs a hundred times faster than life, through the real broker.
 */
@ExtendWith(Served.Shared.class)
class PromiseIT {
    private static final int SPEED = 100;

    /** The default is generous, as a busy machine can hold up a message for long. */
    private static final long DELAY_MILLIS = Long.getLong("kakt.delayMillis", 200);

    private static final long TEN_DELAYS_TRACE_MS = 10 * DELAY_MILLIS * SPEED;

    private final Served served;

    /** An alert, and the trace's time when it came off the topic. */
    private record Heard(Alert alert, long atMs) {
        boolean firing() {
            return alert.state() == Alert.State.FIRING;
        }
    }

    PromiseIT(Served served) {
        this.served = served;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void holdsOnAGeneratedMarket(boolean plain) throws Exception {
        String items = "{ALFA: 1000, BRAVO: 800, CHARLIE: 1200, DELTA: 2500, ECHO: 1500}";
        String file = "queries: [{name: paced-" + plain + ", items: " + items + ", when: sum >= 1036000}]";
        check(file, new GeneratedMarket(1, 15_000), plain);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @EnabledIfSystemProperty(named = "kakt.slow", matches = "true", disabledReason = "takes eight minutes")
    void holdsOnADayOfRealTrades(boolean plain) throws Exception {
        String file = ReplayIT.caseFile("us4_trades_tick_20131008-n4-p30").replace("name: ", "name: " + plain + "-");
        check(file, TraceFile.open(ReplayIT.trace("us4_trades_tick_20131008")), plain);
    }

    private void check(String file, Trace trace, boolean plain) throws Exception {
        served.apply(file);
        Query query = QueryFile.parse(file).queries().get(0);
        List<Heard> heard = replay(query, trace, plain);
        Map<String, NavigableMap<Long, BigDecimal>> history = new HashMap<>();
        trace.read((timeMs, item, value) ->
                history.computeIfAbsent(item, name -> new TreeMap<>()).put(timeMs, value.exact()));

        assertThat(heard).allMatch(alert -> isSupported(alert, query, history));
        NavigableMap<Long, Boolean> truth = new TreeMap<>();
        ReplayIT.oracle(query, trace)
                .forEach(change -> truth.put(change.time().toEpochMilli(), change.state() == Alert.State.FIRING));
        long endMs =
                history.values().stream().mapToLong(NavigableMap::lastKey).max().orElseThrow();
        List<Long> lasting = new ArrayList<>(truth.keySet());
        lasting.removeIf(
                atMs -> (atMs.equals(truth.lastKey()) ? endMs : truth.higherKey(atMs)) - atMs < TEN_DELAYS_TRACE_MS);
        assertThat(lasting)
                .isNotEmpty()
                .allMatch(atMs -> isFiring(heard, atMs + TEN_DELAYS_TRACE_MS) == truth.get(atMs));
        assertThat(isFiring(heard, Long.MAX_VALUE)).isEqualTo(truth.lastEntry().getValue());
        System.out.printf(
                "%s: %d alerts for %d crossings, %d lasting%n",
                query.name(), heard.size(), truth.size(), lasting.size());
    }

    private List<Heard> replay(Query query, Trace trace, boolean plain) throws Exception {
        Target target = served.target();
        Pace pace = Pace.times(SPEED);
        List<Heard> heard = new CopyOnWriteArrayList<>();
        try (Connection connection = Connections.open(target.brokerUrl(), target.user(), target.password())) {
            Session session = connection.createSession();
            session.createConsumer(session.createTopic(Destinations.ALERTS)).setMessageListener(message -> {
                Alert alert = alert(message);
                if (alert.query().equals(query.name())) {
                    heard.add(new Heard(alert, pace.nowMs()));
                }
            });
            Replay.Result result = new Replay(target, trace, new Replay.Manner(pace, false, plain)).run(remark -> {});
            Served.eventually(() -> heard.size() >= result.alerts().size());
        }
        return heard;
    }

    private static boolean isFiring(List<Heard> heard, long atMs) {
        return heard.stream()
                .filter(alert -> alert.atMs() <= atMs)
                .reduce((earlier, later) -> later)
                .map(Heard::firing)
                .orElse(false);
    }

    /** For a sum with positive weights against {@code >=}: each item takes its most favourable recent value. */
    private static boolean isSupported(Heard heard, Query query, Map<String, NavigableMap<Long, BigDecimal>> history) {
        BigDecimal sum = BigDecimal.ZERO;
        for (Map.Entry<String, BigDecimal> item : query.items().entrySet()) {
            NavigableMap<Long, BigDecimal> values = history.get(item.getKey());
            long fromMs = values.floorKey(Math.max(values.firstKey(), heard.atMs() - TEN_DELAYS_TRACE_MS));
            BigDecimal best = values.subMap(fromMs, true, heard.atMs(), true).values().stream()
                    .reduce(heard.firing() ? BigDecimal::max : BigDecimal::min)
                    .orElseThrow();
            sum = sum.add(item.getValue().multiply(best));
        }
        return (sum.compareTo(query.when().threshold()) >= 0) == heard.firing();
    }

    private static Alert alert(Message message) {
        try {
            return Json.read(message.getBody(String.class), Alert.class);
        } catch (JMSException e) {
            throw new IllegalStateException(e);
        }
    }
}
