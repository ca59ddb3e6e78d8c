package kakt.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import kakt.engine.wire.Order;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AgendaTest {
    private static final long BEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(Order.DEFAULT_BEAT_MILLIS);

    private final Agenda agenda = new Agenda();
    private final Outbox a = new Outbox("a", agenda::add);
    private final Outbox b = new Outbox("b", agenda::add);
    private final Outbox c = new Outbox("c", agenda::add);

    @BeforeEach
    void connect() {
        List.of(a, b, c).forEach(Outbox::goOnline);
        assertThat(visit(0)).containsExactly("a", "b", "c");
    }

    @Test
    void visitsOnlyThoseWithAReportOrABeat() {
        assertThat(visit(1)).isEmpty();
        b.update("B", 1, 0);
        assertThat(visit(5)).containsExactly("b");

        assertThat(agenda.nanosUntilBeat(5)).isEqualTo(BEAT_NANOS - 5);
        assertThat(visit(BEAT_NANOS)).containsExactly("a", "c");
        assertThat(visit(BEAT_NANOS + 5)).containsExactly("b");
    }

    @Test
    void visitsOneThatClosesOnce() {
        a.beginClosing();
        assertThat(visit(1)).containsExactly("a");
        assertThat(visit(2 * BEAT_NANOS)).containsExactly("b", "c");
    }

    @Test
    void visitsAgainOneWhoseReportWasCutOff() {
        a.update("A", 1, 0);
        agenda.takeDue(1);
        a.goOffline();
        a.goOnline();
        assertThat(visit(2)).containsExactly("a");
    }

    private List<String> visit(long nowNanos) {
        List<Outbox> due = List.copyOf(agenda.takeDue(nowNanos));
        for (Outbox outbox : due) {
            assertThat(outbox.take(nowNanos)).isNotEmpty();
            agenda.planBeat(outbox, nowNanos);
        }
        return due.stream().map(Outbox::source).toList();
    }
}
