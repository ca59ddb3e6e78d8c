package kakt.server.notify;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import kakt.engine.alert.Alert;
import kakt.engine.notify.Notice;
import kakt.engine.notify.Receiver;
import kakt.format.Json;

/**
 * The body of one request to a receiver.
 *
 * @param id is the same on every attempt
 */
record Parcel(String id, String json) {
    private record Alive(String id, String state, Instant time) {}

    /** A webhook takes one notice at a time, and an Alertmanager any number. */
    static List<Parcel> of(Receiver receiver, List<Notice> notices, Instant now) {
        if (receiver.kind() != Receiver.Kind.ALERTMANAGER) {
            return notices.stream().map(notice -> of(notice.alert())).toList();
        }
        List<Postable> alerts =
                notices.stream().map(notice -> Postable.of(notice, now)).toList();
        return List.of(new Parcel(notices.get(0).alert().id(), Json.write(alerts)));
    }

    private static Parcel of(Alert alert) {
        return new Parcel(alert.id(), Json.write(alert));
    }

    static Parcel pulse(Receiver receiver, Instant now) {
        String id = "alive-" + now.toEpochMilli();
        return new Parcel(
                id,
                Json.write(
                        receiver.kind() == Receiver.Kind.ALERTMANAGER
                                ? List.of(Postable.watchdog(now, receiver.pulseMillis()))
                                : new Alive(id, "alive", now)));
    }

    /** What tries the receiver out and leaves nothing open there. */
    static List<Parcel> trial(Receiver receiver, Instant now) {
        String id = "test-" + now.toEpochMilli();
        Alert firing = madeUp(id, id, Alert.State.FIRING, receiver, now);
        Alert resolved = madeUp(id + "-end", id, Alert.State.RESOLVED, receiver, now);
        return switch (receiver.kind()) {
            case WEBHOOK -> List.of(of(firing), of(resolved));
            case ALERTMANAGER -> List.of(new Parcel(id, Json.write(List.of(Postable.brief(firing, now)))));
            case WATCHDOG -> List.of(pulse(receiver, now));
        };
    }

    private static Alert madeUp(String id, String incident, Alert.State state, Receiver receiver, Instant now) {
        BigDecimal value = state == Alert.State.FIRING ? BigDecimal.ONE : BigDecimal.ZERO;
        return new Alert(
                id,
                incident,
                0,
                "kakt-test",
                state,
                now,
                "sum >= 1",
                value,
                value,
                BigDecimal.ONE,
                receiver.match(),
                List.of(),
                List.of(),
                List.of(),
                "a test of the receiver " + receiver.name());
    }
}
