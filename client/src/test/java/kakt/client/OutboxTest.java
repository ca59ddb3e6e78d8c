package kakt.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import kakt.engine.Decimal;
import kakt.engine.feed.Feeds;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Order;
import kakt.engine.wire.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class OutboxTest {
    private final Outbox outbox = new Outbox("s", stirred -> {});

    @Test
    void keepsOnlyTheLatestValueWhileCutOff() {
        for (int value = 1; value <= 100_000; value++) {
            outbox.update("A", value, value);
        }
        assertThat(outbox.take(0)).isEmpty();

        outbox.goOnline();
        assertThat(values(outbox.take(0))).containsExactly(Decimal.of(100_000));
    }

    @Test
    void keepsNoMoreItemsThanASourceMayHave() {
        for (int item = 0; item < Feeds.MOST_ITEMS_OF_A_SOURCE; item++) {
            outbox.update("item-" + item, 1, 0);
        }

        assertThatThrownBy(() -> outbox.update("one more", 1, 0)).hasMessageContaining("at most 100000 items");
        assertThatThrownBy(() -> outbox.update(Map.of("item-0", Decimal.ZERO, "one more", Decimal.ZERO), 0))
                .hasMessageContaining("at most 100000 items");
        outbox.goOnline();
        assertThat(values(outbox.take(0))).hasSize(Feeds.MOST_ITEMS_OF_A_SOURCE).doesNotContain(Decimal.ZERO);
    }

    @Test
    void slowsAPublisherRatherThanDropItsReports() throws InterruptedException {
        int items = Outbox.MAX_WAITING_REPORTS + 10;
        outbox.goOnline();
        Thread publisher = new Thread(() -> {
            for (int item = 0; item < items; item++) {
                outbox.update("item-" + item, item, 0);
            }
        });
        publisher.start();
        while (publisher.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        assertThat(values(outbox.take(0))).hasSize(Outbox.MAX_WAITING_REPORTS);

        publisher.join();
        assertThat(values(outbox.take(0))).hasSize(10);
    }

    @Test
    void beatsOnlyAfterSilenceAndClosesOnce() {
        long beatNanos = TimeUnit.MILLISECONDS.toNanos(Order.DEFAULT_BEAT_MILLIS);
        outbox.goOnline();
        outbox.take(0);
        assertThat(outbox.take(beatNanos - 1)).isEmpty();
        assertThat(outbox.take(beatNanos)).extracting(Frame::kind).containsExactly(Frame.Kind.BEAT);

        outbox.beginClosing();
        assertThat(outbox.take(beatNanos)).extracting(Frame::kind).containsExactly(Frame.Kind.CLOSING);
        assertThat(outbox.take(3 * beatNanos)).isEmpty();
    }

    private static List<Decimal> values(List<Frame> frames) {
        return frames.stream()
                .flatMap(frame -> frame.reports().stream())
                .map(Report::value)
                .toList();
    }
}
