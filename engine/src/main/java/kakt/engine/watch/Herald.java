package kakt.engine.watch;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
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
    private final Turn turn;
    private final Watches watches;
    private final Movers movers = new Movers();
    private Query query;
    private @Nullable String whenText;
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
        whenText = null;
        movers.forget();
    }

    /** Notes where the items stand, unless that is known already, so that the next alert can say which moved. */
    void baseOn(Map<Signal, BigDecimal> items) {
        movers.baseOn(items);
    }

    void changed(Standing standing, Interval value, Map<Signal, BigDecimal> items, @Nullable String reason) {
        boolean wasFiring = incident != null;
        if (standing.isFiring() != wasFiring) {
            Alert.State state = wasFiring ? Alert.State.RESOLVED : Alert.State.FIRING;
            BigDecimal threshold = query.conditionWhile(wasFiring).threshold();
            String id = announce(
                    state,
                    incident,
                    standing.sinceMillis(),
                    value,
                    threshold,
                    movers.sinceLastAsked(items),
                    lack,
                    reason);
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
            List<Alert.Mover> moved,
            Lack named,
            @Nullable String reason) {
        transitions++;
        long sequence = watches.nextAlertSequence();
        String id = watches.alertIdPrefix() + sequence;
        whenText = whenText == null ? query.whenText() : whenText;
        turn.outcome()
                .alerts()
                .add(new Alert(
                        id,
                        openIncident == null ? id : openIncident,
                        sequence,
                        query.name(),
                        state,
                        Instant.ofEpochMilli(timeMillis),
                        whenText,
                        value.low(),
                        value.high(),
                        Interval.plain(threshold),
                        query.labels(),
                        moved,
                        named.sources(),
                        named.items(),
                        reason));
        return id;
    }
}
