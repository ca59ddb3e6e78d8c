package kakt.jms.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BrakeTest {
    private static final long MIB = 1 << 20;

    @Test
    void thePauseGrowsWithTheBacklogAndTheMessageUpToTenSeconds() {
        assertThat(Brake.pauseNanos(Brake.FREE_BACKLOG_BYTES, 16 * MIB)).isZero();
        assertThat(Brake.pauseNanos(24 * MIB, MIB - Brake.OVERHEAD_BYTES)).isEqualTo(1_000_000_000 / 16);
        assertThat(Brake.pauseNanos(32 * MIB, MIB - Brake.OVERHEAD_BYTES)).isEqualTo(1_000_000_000 / 8);
        assertThat(Brake.pauseNanos(32 * MIB, 300)).isLessThan(TimeUnit.MILLISECONDS.toNanos(1));
        assertThat(Brake.pauseNanos(Long.MAX_VALUE, 0)).isEqualTo(TimeUnit.SECONDS.toNanos(10));
    }

    @Test
    void aPauseLooksAgainAndEndsWithTheBacklog() {
        AtomicInteger looks = new AtomicInteger();
        new Brake(() -> looks.incrementAndGet() <= 3 ? 2 * Brake.FULL_BACKLOG_BYTES : 0).await(100);
        assertThat(looks).hasValue(5);
    }

    @Test
    void aFullBacklogRefusesTheMessage() {
        Thread.currentThread().interrupt(); // ends the pause
        assertThatThrownBy(() -> new Brake(() -> Brake.FULL_BACKLOG_BYTES + 1).await(100))
                .hasMessageContaining("1024 MiB");
        assertThat(Thread.interrupted()).isTrue();
    }
}
