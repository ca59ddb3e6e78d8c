package kakt.jms.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import kakt.engine.Decimal;
import org.junit.jupiter.api.Test;

class PlainUpdateTest {
    @Test
    void everyTypeOfNumberMeansTheDecimalThatItsSenderWrote() {
        assertThat(valueOf(0.1f)).isEqualTo(Decimal.parse("0.1"));
        assertThat(valueOf(0.1)).isEqualTo(Decimal.parse("0.1"));
        assertThat(valueOf(" 1e-1 ")).isEqualTo(Decimal.parse("0.1"));
        assertThat(valueOf((short) 7)).isEqualTo(Decimal.parse("7"));
        assertThat(valueOf(Long.MAX_VALUE)).hasToString("9223372036854775807");
    }

    @Test
    void theTimeMayBeTextOrHaveAFraction() {
        assertThat(PlainUpdate.ofProperties("X", 1, "1381240987120").timeMillis())
                .isEqualTo(1381240987120L);
        assertThat(PlainUpdate.ofProperties("X", 1, 1381240987120.7).timeMillis())
                .isEqualTo(1381240987120L);
        assertThat(PlainUpdate.ofProperties("X", 1, null).timeMillis()).isNull();
    }

    @Test
    void aRefusalNamesItsCause() {
        assertRefused("X", Double.NaN, null, "NaN");
        assertRefused("X", Float.POSITIVE_INFINITY, null, "Infinity");
        assertRefused("X", true, null, "the value of X");
        assertRefused("X", null, null, "value is missing");
        assertRefused(null, 1, null, "item is missing");
        assertRefused(" ", 1, null, "item name is empty");
        assertRefused("X", 1, "noon", "epoch milliseconds");
        assertRefused("X", 1, 1381240987120000000L, "epoch milliseconds");
    }

    private static Decimal valueOf(Object value) {
        return PlainUpdate.ofProperties("X", value, null).values().get("X");
    }

    private static void assertRefused(Object item, Object value, Object time, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PlainUpdate.ofProperties(item, value, time))
                .withMessageContaining(cause);
    }
}
