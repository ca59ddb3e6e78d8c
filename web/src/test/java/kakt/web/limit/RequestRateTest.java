package kakt.web.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RequestRateTest {
    private final AtomicLong nanos = new AtomicLong();

    @Test
    void eachUserHasSoManyASecond() {
        RequestRate rate = RequestRate.of("2", nanos::get);

        assertThat(Stream.of("a", "a", "a", "b").map(rate::admits)).containsExactly(true, true, false, true);
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(999));
        assertThat(rate.admits("a")).isFalse();
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(1));
        assertThat(rate.admits("a")).isTrue();
    }

    @Test
    void aWrongSettingIsNamed() {
        assertThatThrownBy(() -> RequestRate.of("1e999999999", nanos::get)).hasMessageContaining(RequestRate.VARIABLE);
    }
}
