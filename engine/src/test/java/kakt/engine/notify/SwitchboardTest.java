package kakt.engine.notify;

import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RECOVERED;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static kakt.engine.alert.Alert.State.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import kakt.engine.Outcome.Difference;
import kakt.engine.alert.Alert;
import org.junit.jupiter.api.Test;

class SwitchboardTest {
    private static final Map<String, String> EQUITIES = Map.of("desk", "equities");

    private final Switchboard board = new Switchboard(List.of(webhook("all", Map.of())), List.of(), List.of());
    private Instant now = Instant.EPOCH;
    private long sequence;

    @Test
    void anAlertGoesToThoseWhoseLabelsItHas() {
        Receiver watchdog = new Receiver("dog", Receiver.Kind.WATCHDOG, "http://h", null, Map.of(), Map.of(), 1);
        apply(webhook("equities", EQUITIES), webhook("bonds", Map.of("desk", "bonds")), watchdog);

        open(FIRING);

        assertThat(told()).containsExactly("all 1", "equities 1");
    }

    @Test
    void theEndOfAKnownIncidentPassesASilence() {
        String first = open(FIRING);
        silence("q", Map.of());
        follow(RESOLVED, first);
        board.endSilence("s", now);
        open(FIRING);

        assertThat(told()).containsExactly("all 1", "all 2", "all 3");
    }

    @Test
    void anIncidentWithinASilenceIsNeverTold() {
        silence(null, EQUITIES);
        follow(RESOLVED, open(FIRING));
        board.endSilence("s", now);

        assertThat(told()).isEmpty();
    }

    @Test
    void anIncidentThatOutlastsASilenceIsToldWhenThatExpires() {
        silence("q", EQUITIES);
        String incident = open(STALE);
        follow(STALE, incident);
        board.expireSilences(now.plusSeconds(59));
        assertThat(told()).isEmpty();

        now = now.plusSeconds(60);
        board.expireSilences(now);
        follow(RECOVERED, incident);

        assertThat(told()).containsExactly("all 2", "all 3");
        assertThat(board.silences()).isEmpty();
    }

    @Test
    void aSilenceCoversOnlyWhatHasBothItsQueryAndItsLabels() {
        silence("q", Map.of("desk", "bonds"));
        open(FIRING);
        silence("other", EQUITIES);
        open(STALE);

        assertThat(told()).containsExactly("all 1", "all 2");
    }

    @Test
    void aNewReceiverLearnsWhatIsOpenOnceAndAChangedOneStillLearnsItsEnd() {
        follow(RECOVERED, open(STALE));
        String incident = open(FIRING);
        told();

        apply(webhook("late", EQUITIES));
        apply(webhook("late", EQUITIES));
        assertThat(told()).containsExactly("late 3");

        apply(webhook("late", Map.of("desk", "bonds")));
        assertThat(board.reminders("late", now)).hasSize(1);
        follow(RESOLVED, incident);
        assertThat(told()).containsExactlyInAnyOrder("all 4", "late 4");
        assertThat(board.reminders("late", now)).isEmpty();
    }

    @Test
    void aDryRunNamesTheDifferencesAndMakesNone() {
        open(FIRING);
        told();

        assertThat(board.apply(List.of(webhook("new", Map.of())), true, true, now))
                .extracting(Difference::action)
                .containsExactly(Difference.Action.REMOVED, Difference.Action.CREATED);
        assertThat(board.apply(List.of(webhook("all", EQUITIES)), false, true, now))
                .flatExtracting(Difference::fields)
                .containsExactly("match");
        assertThat(board.takeChanges().isEmpty()).isTrue();
    }

    private static Receiver webhook(String name, Map<String, String> match) {
        return new Receiver(name, Receiver.Kind.WEBHOOK, "http://h", null, Map.of(), match, 0);
    }

    private void apply(Receiver... receivers) {
        board.apply(List.of(receivers), false, false, now);
    }

    private void silence(String query, Map<String, String> match) {
        board.add(new Silence("s", query, match, now, now.plusSeconds(60), ""));
    }

    private String open(Alert.State state) {
        String id = Long.toString(sequence + 1);
        follow(state, id);
        return id;
    }

    private void follow(Alert.State state, String incident) {
        sequence++;
        board.route(
                new Alert(
                        Long.toString(sequence),
                        incident,
                        sequence,
                        "q",
                        state,
                        now,
                        "sum >= 1",
                        null,
                        null,
                        BigDecimal.ONE,
                        EQUITIES,
                        List.of(),
                        List.of(),
                        List.of(),
                        null),
                now);
    }

    /** Each notice since the last call, as its receiver and its alert's id. */
    private List<String> told() {
        return board.takeChanges().notices().stream()
                .map(notice -> notice.receiver() + " " + notice.alert().id())
                .toList();
    }
}
