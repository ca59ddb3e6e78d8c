package kakt.database;

import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import kakt.engine.alert.Alert;
import kakt.engine.memory.QueryState;
import kakt.engine.notify.Incident;
import kakt.engine.notify.Receiver;
import org.jspecify.annotations.Nullable;

/**
 * A restore takes the database back in time, but not those who have heard of its alerts. This mends the difference:
 *
 * <ul>
 *   <li>Epochs and sequence numbers leap past all that can have been issued since the backup.
 *   <li>An incident that is open in the backup is announced again, as its receivers may have seen it end.
 *   <li>One that is open only in the data being replaced is ended, as nothing else would end it.
 *   <li>No server that ran before may write again.
 * </ul>
 */
final class Rewind {
    private static final String STILL_OPEN = "it was open in the backup that has been restored";
    private static final String UNDONE = "a backup from before it has been restored";

    /** No server raises so many in a millisecond, and the product stays exact in JavaScript until the year 2255. */
    private static final long ALERTS_PER_MILLI = 1_000;

    private static final long SHORTEST_LEAP = 10_000;
    private static final long LONGEST_LEAP = 10_000_000;

    private final Ledger ledger;
    private final Instant now;
    private final Map<String, Alert> replacedOpen;
    private final List<Incident> replacedIncidents;
    private long epoch;
    private long sequence;

    /** Notes what is about to be replaced. */
    Rewind(Ledger ledger, Instant now) throws SQLException {
        this.ledger = ledger;
        this.now = now;
        epoch = ledger.mark(Ledger.EPOCH);
        sequence = ledger.mark(Ledger.LAST_ALERT);
        replacedOpen = openIncidents();
        replacedIncidents = ledger.incidents();
    }

    /** Call it when the backup's rows are in place. */
    void mend(Instant takenAt) throws SQLException {
        epoch = epochAfter(Math.max(Math.max(epoch, ledger.mark(Ledger.EPOCH)), takenAt.toEpochMilli()));
        sequence = Math.max(Math.max(sequence, ledger.mark(Ledger.LAST_ALERT)), epoch * ALERTS_PER_MILLI);
        Map<String, Alert> open = openIncidents();
        replacedOpen.keySet().removeAll(open.keySet());
        endReplaced();
        for (Alert alert : open.values()) {
            ledger.announce(next(alert, alert.state(), alert.time(), STILL_OPEN));
        }
        ledger.unmark(Ledger.TENURE);
        ledger.mark(Ledger.EPOCH, epoch);
        ledger.mark(Ledger.LAST_ALERT, sequence);
    }

    /** An epoch is a start's time. Under a clock that is behind, each start adds one, as did those that are lost. */
    private long epochAfter(long latestKnown) {
        return now.toEpochMilli() > latestKnown
                ? now.toEpochMilli()
                : latestKnown + ThreadLocalRandom.current().nextLong(SHORTEST_LEAP, LONGEST_LEAP);
    }

    /** An end goes to those who were told of the incident, so the record of that is carried over. */
    private void endReplaced() throws SQLException {
        List<String> receivers = ledger.receivers().stream().map(Receiver::name).toList();
        for (Incident incident : replacedIncidents) {
            if (replacedOpen.containsKey(incident.id())) {
                Map<String, String> told = new HashMap<>(incident.told());
                told.keySet().retainAll(receivers);
                ledger.save(new Incident(incident.latest(), incident.labels(), incident.openedAt(), told));
            }
        }
        for (Alert alert : replacedOpen.values()) {
            Alert.State end = alert.state() == Alert.State.FIRING ? Alert.State.RESOLVED : Alert.State.RECOVERED;
            ledger.announce(next(alert, end, now, UNDONE));
        }
    }

    /** By its id, the latest alert of each. */
    private Map<String, Alert> openIncidents() throws SQLException {
        Map<String, Alert> open = new LinkedHashMap<>();
        for (QueryState state : ledger.states()) {
            note(state.incident(), open);
            note(state.staleIncident(), open);
        }
        ledger.incidents().forEach(incident -> open.replace(incident.id(), incident.latest()));
        return open;
    }

    private void note(@Nullable String incident, Map<String, Alert> open) throws SQLException {
        if (incident != null) {
            ledger.alert(incident).ifPresent(first -> open.put(incident, first));
        }
    }

    private Alert next(Alert earlier, Alert.State state, Instant time, String reason) {
        sequence++;
        return new Alert(
                Alert.idPrefix(epoch) + sequence,
                earlier.incident(),
                sequence,
                earlier.query(),
                state,
                time,
                earlier.when(),
                earlier.low(),
                earlier.high(),
                earlier.threshold(),
                earlier.labels(),
                List.of(),
                earlier.staleSources(),
                earlier.missingItems(),
                reason);
    }
}
