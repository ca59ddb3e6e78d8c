package kakt.server.retention;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetentionTest {

    @Test
    void historyIsKeptForALengthOfTimeOrForever() {
        assertThat(Retention.age("90d")).contains(Duration.ofDays(90));
        assertThat(Retention.age("Forever")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "6m", "90", "long"})
    void whatMayMeanSomethingLongerIsRefused(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Retention.age(text))
                .withMessageContaining("KAKT_RETENTION");
    }
}
