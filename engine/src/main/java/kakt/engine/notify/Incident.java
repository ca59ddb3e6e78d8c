package kakt.engine.notify;

import java.time.Instant;
import java.util.Map;
import kakt.engine.alert.Alert;

/**
 * A firing or a staleness that has not ended.
 *
 * @param latest the alert that opened it, or a later stale alert that names more
 * @param labels those of the first alert, by which an Alertmanager knows it even if the query's change
 * @param openedAt by the server's clock
 * @param told for each receiver that knows of it, the id of the last alert that it was given
 */
public record Incident(Alert latest, Map<String, String> labels, Instant openedAt, Map<String, String> told) {
    public Incident {
        labels = Map.copyOf(labels);
        told = Map.copyOf(told);
    }

    public String id() {
        return latest.incident();
    }

    /** What tells the receiver how the incident stands. */
    Notice notice(String receiver, Alert alert, Instant now) {
        return new Notice(receiver, alert, labels, openedAt, now);
    }

    Incident with(Alert alert) {
        return new Incident(alert, labels, openedAt, told);
    }

    Incident withTold(Map<String, String> receivers) {
        return new Incident(latest, labels, openedAt, receivers);
    }
}
