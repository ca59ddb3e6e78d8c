package kakt.engine.watch;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.alert.Alert;
import kakt.engine.bounds.Interval;
import kakt.engine.bounds.Signal;
import kakt.engine.memory.Change;
import kakt.engine.memory.QueryState;
import kakt.engine.query.Query;
import kakt.engine.turn.Turn;
import kakt.engine.watch.Staleness.Lack;
import org.jspecify.annotations.Nullable;

/** Writes one query's alerts, pairs them into incidents, and stores what has been announced. */
final class Herald {
    private static final int MOVERS = 5;

    private final Turn turn;
    private final Watches watches;
    private final Map<Signal, Decimal> lastAnnounced = new HashMap<>();
    private Query query;
    private Lack lack;
    private long transitions;
    private @Nullable String incident;
    private @Nullable String staleIncident;

    Herald(Turn turn, Watches watches, Query query, QueryState state) {
        this.turn = turn;
        this.watches = watches;
        this.query = query;
        lack = new Lack(state.staleSources(), state.missingItems());
        transitions = state.transitions();
        incident = state.incident();
        staleIncident = state.staleIncident();
    }

    Lack lack() {
        return lack;
    }

    void redefine(Query definition) {
        query = definition;
        lastAnnounced.clear();
    }

    /** Notes where the items stand, unless that is known already, so that the next alert can say which moved. */
    void baseOn(Map<Signal, BigDecimal> items) {
        if (lastAnnounced.isEmpty()) {
            items.keySet().forEach(item -> lastAnnounced.put(item, item.value()));
        }
    }

    void changed(Standing standing, Interval value, Map<Signal, BigDecimal> items, @Nullable String reason) {
        boolean wasFiring = incident != null;
        if (standing.isFiring() != wasFiring) {
            Alert.State state = wasFiring ? Alert.State.RESOLVED : Alert.State.FIRING;
            BigDecimal threshold = query.conditionWhile(wasFiring).threshold();
            String id =
                    announce(state, incident, standing.sinceMillis(), value, threshold, movers(items), lack, reason);
            incident = wasFiring ? null : id;
        }
        store(standing);
    }

    /** A stale alert goes out whenever more is lacking, and a recovered one when nothing is. */
    void lacks(Lack latest, Standing standing, Interval value, @Nullable String reason) {
        BigDecimal threshold = query.when().threshold();
        long now = turn.nowMillis();
        if (!latest.isWithin(lack)) {
            String id = announce(Alert.State.STALE, staleIncident, now, value, threshold, List.of(), latest, reason);
            staleIncident = staleIncident == null ? id : staleIncident;
        } else if (latest.isEmpty() && staleIncident != null) {
            announce(Alert.State.RECOVERED, staleIncident, now, value, threshold, List.of(), lack, reason);
            staleIncident = null;
        }
        lack = latest;
        store(standing);
    }

    void store(Standing standing) {
        turn.store(new Change.SaveState(new QueryState(
                query.name(),
                standing.phase(),
                standing.sinceMillis(),
                standing.enteredAtMillis(),
                turn.nowMillis(),
                transitions,
                incident,
                staleIncident,
                lack.sources(),
                lack.items())));
    }

    private String announce(
            Alert.State state,
            @Nullable String openIncident,
            long timeMillis,
            Interval value,
            BigDecimal threshold,
            List<Alert.Mover> movers,
            Lack named,
            @Nullable String reason) {
        transitions++;
        long sequence = watches.nextAlertSequence();
        String id = Long.toString(turn.epoch(), Character.MAX_RADIX) + "-" + sequence;
        turn.outcome()
                .alerts()
                .add(new Alert(
                        id,
                        openIncident == null ? id : openIncident,
                        sequence,
                        query.name(),
                        state,
                        Instant.ofEpochMilli(timeMillis),
                        query.whenText(),
                        value.low(),
                        value.high(),
                        Interval.plain(threshold),
                        query.labels(),
                        movers,
                        named.sources(),
                        named.items(),
                        reason));
        return id;
    }

    private List<Alert.Mover> movers(Map<Signal, BigDecimal> items) {
        record Move(Signal item, Decimal from, BigDecimal weight, double size) {}
        List<Move> moves = new ArrayList<>();
        items.forEach((item, weight) -> {
            Decimal from = item.hasValue() ? lastAnnounced.put(item, item.value()) : null;
            if (from != null && !from.equals(item.value())) {
                double size = weight.doubleValue() * (item.value().doubleValue() - from.doubleValue());
                moves.add(new Move(item, from, weight, Math.abs(size)));
            }
        });
        return moves.stream()
                .sorted(Comparator.comparingDouble(Move::size).reversed())
                .limit(MOVERS)
                .map(move -> mover(move.item(), move.from(), move.weight()))
                .toList();
    }

    private static Alert.Mover mover(Signal item, Decimal from, BigDecimal weight) {
        BigDecimal value = item.value().exact();
        BigDecimal change = value.subtract(from.exact()).multiply(weight);
        return new Alert.Mover(item.name(), Interval.plain(value), Interval.plain(change));
    }
}
