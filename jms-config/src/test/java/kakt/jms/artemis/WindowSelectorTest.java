package kakt.jms.artemis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Map;
import kakt.engine.Fuzz;
import kakt.engine.Outcome.Window;
import kakt.engine.query.Names;
import kakt.jms.broker.Stamps;
import kakt.jms.gate.Gate;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.core.filter.impl.FilterImpl;
import org.apache.activemq.artemis.core.message.impl.CoreMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs messages through the gate and the broker's own selector engine. */
class WindowSelectorTest {
    private static final Map<String, Window> TEN_TO_TWENTY = Map.of("X", new Window(10, 20));

    @Test
    void hidesOnlyWhatLiesStrictlyInside() throws ActiveMQException {
        assertThat(passes(TEN_TO_TWENTY, message("X", 15))).isFalse();
        assertThat(passes(TEN_TO_TWENTY, message("X", "19.999"))).isFalse();
        assertThat(passes(TEN_TO_TWENTY, message("X", 10L))).isTrue();
        assertThat(passes(TEN_TO_TWENTY, message("X", "20.00000000000000000000001")))
                .isTrue();
        assertThat(passes(TEN_TO_TWENTY, message("Y", 15))).isTrue();
    }

    @Test
    void takesNegativeTinyAndInfiniteEdges() throws ActiveMQException {
        var windows = Map.of("X", new Window(Double.NEGATIVE_INFINITY, -1e-9));

        assertThat(passes(windows, message("X", -1e99))).isFalse();
        assertThat(passes(windows, message("X", -1e-10))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's", "温度", "x' OR 'a'='a", "a\\u0027"})
    void aNameStaysText(String item) throws ActiveMQException {
        var windows = Map.of(item, new Window(10, 20));

        assertThat(passes(windows, message(item, 15))).isFalse();
        assertThat(passes(windows, message("other", 15))).isTrue();
    }

    @Test
    void soDoesADamagedOne() {
        Fuzz.ofTexts(200, "x' OR 'a'='a", "EUR/USD").checkTexts(IllegalArgumentException.class, text -> {
            String item = Names.check("item", text);
            assertThatCode(() -> aNameStaysText(item)).doesNotThrowAnyException();
        });
    }

    @Test
    void whatCannotBeReadAlwaysPasses() throws ActiveMQException {
        assertThat(passes(TEN_TO_TWENTY, message("X", "15d"))).isTrue();
        assertThat(passes(TEN_TO_TWENTY, message("X", Double.NaN))).isTrue();
        assertThat(passes(TEN_TO_TWENTY, message("X", 15).putStringProperty("time", "noon")))
                .isTrue();
        assertThat(passes(TEN_TO_TWENTY, new CoreMessage(1, 64))).isTrue();
    }

    @Test
    void aSendersOwnStampsCountForNothing() throws ActiveMQException {
        Message stamped =
                message("X", "none").putStringProperty(Stamps.KEY, "X").putDoubleProperty(Stamps.NUMBER, 15);

        assertThat(passes(TEN_TO_TWENTY, stamped)).isTrue();
    }

    private static Message message(String item, Object value) {
        return new CoreMessage(1, 64).putStringProperty("item", item).putObjectProperty("value", value);
    }

    private static boolean passes(Map<String, Window> windows, Message message) throws ActiveMQException {
        var gate = new Gate();
        gate.init(Map.of(Gate.SOURCE_SETTING, "a"));
        return FilterImpl.createFilter(WindowSelector.of(windows)).match(gate.transform(message));
    }
}
