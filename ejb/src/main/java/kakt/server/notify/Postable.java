package kakt.server.notify;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import kakt.engine.alert.Alert;
import kakt.engine.notify.Notice;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;

/**
 * An alert as Alertmanager's API takes it. Labels are its identity there, so all that changes is in the annotations.
 * Its times are the server's, since a source's clock could start it in the future or end it before it began.
 */
record Postable(Map<String, String> labels, Map<String, String> annotations, Instant startsAt, Instant endsAt) {
    /** Every end is delivered, so this only bounds how long an alert outlives a server that is gone. */
    private static final Duration LEASE = Duration.ofHours(1);

    /** Longer than Alertmanager's usual wait before it notifies. */
    private static final Duration BRIEF_LEASE = Duration.ofMinutes(2);

    private static final int PULSES_PER_LEASE = 3;

    static Postable of(Notice notice, Instant now) {
        Alert alert = notice.alert();
        boolean open = alert.state() == Alert.State.FIRING || alert.state() == Alert.State.STALE;
        Instant end = open ? now.plus(LEASE) : notice.routedAt();
        Instant start = notice.openedAt().isAfter(end) ? end : notice.openedAt();
        return new Postable(labels(alert, notice.labels()), annotations(alert), start, end);
    }

    static Postable brief(Alert alert, Instant now) {
        return new Postable(labels(alert, alert.labels()), annotations(alert), now, now.plus(BRIEF_LEASE));
    }

    static Postable watchdog(Instant now, long pulseMillis) {
        return new Postable(
                Map.of("alertname", "KaktWatchdog", "kakt", "watchdog"),
                Map.of("summary", "Kakt is judging its queries; this alert ends if it stops"),
                now,
                now.plusMillis(PULSES_PER_LEASE * pulseMillis));
    }

    private static Map<String, String> labels(Alert alert, Map<String, String> given) {
        Map<String, String> labels = new TreeMap<>();
        new TreeMap<>(given).forEach((name, value) -> labels.put(labelName(name), value));
        labels.put("alertname", alert.query());
        labels.put("kakt", isOfStaleness(alert) ? "stale" : "firing");
        return labels;
    }

    /** Alertmanager refuses a whole alert for one name that is not an identifier. */
    private static String labelName(String name) {
        return name.replaceAll("[^a-zA-Z0-9_]", "_").replaceFirst("^(?![a-zA-Z_])", "_");
    }

    private static Map<String, String> annotations(Alert alert) {
        Map<String, String> annotations = new TreeMap<>();
        annotations.put("summary", alert.query() + ": " + (isOfStaleness(alert) ? lack(alert) : alert.when()));
        annotations.put("incident", alert.incident());
        annotations.put("time", Json.time(alert.time()));
        annotations.put("threshold", plain(alert.threshold()));
        annotations.put("low", plain(alert.low()));
        annotations.put("high", plain(alert.high()));
        annotations.put("movers", alert.movers().stream().map(Alert.Mover::item).collect(Collectors.joining(", ")));
        annotations.put("stale_sources", String.join(", ", alert.staleSources()));
        annotations.put("missing_items", String.join(", ", alert.missingItems()));
        annotations.put("reason", Objects.requireNonNullElse(alert.reason(), ""));
        annotations.values().removeIf(String::isEmpty);
        return annotations;
    }

    private static String lack(Alert alert) {
        return "no word of "
                + String.join(", ", alert.staleSources().isEmpty() ? alert.missingItems() : alert.staleSources());
    }

    private static boolean isOfStaleness(Alert alert) {
        return alert.state() == Alert.State.STALE || alert.state() == Alert.State.RECOVERED;
    }

    private static String plain(@Nullable BigDecimal number) {
        return number == null ? "" : number.toPlainString();
    }
}
