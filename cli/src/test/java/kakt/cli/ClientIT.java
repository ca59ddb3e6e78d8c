package kakt.cli;

import static kakt.cli.Served.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityRuntimeException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kakt.cli.server.Target;
import kakt.client.Link;
import kakt.client.Source;
import kakt.engine.status.SourceStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Served.Shared.class)
class ClientIT {
    private static final int UPDATES = 100_000;

    private final Served served;

    ClientIT(Served served) {
        this.served = served;
    }

    @Test
    void aQuietUpdateAllocatesNothingAndALaterCrossingIsCaught() throws Exception {
        served.apply("queries: [{name: far, items: [quiet], when: sum >= 1000000}]");
        try (Source source = served.connect("quiet")) {
            source.update("quiet", 100);
            served.awaitState("far", "ok");
            // The first rounds may meet a grant, or the compiler at work.
            eventually(() -> bytesAllocatedBy(source) == 0);

            source.update("quiet", 1_000_000);
            served.awaitState("far", "firing");
        }
    }

    @Test
    void aRefusedValueChangesNothingAndClosingLeavesExactValues() throws Exception {
        served.apply("queries: [{name: exact, items: [left, right], when: sum >= 1000}]");
        Source source = served.connect("上海浦东第三号电力计量站");
        source.update(Map.of("left", 1, "right", 2));
        served.awaitState("exact", "ok");
        assertThatThrownBy(() -> source.update(Map.of("left", 5000, "right", Double.NaN)))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> source.update("", 1)).isInstanceOf(IllegalArgumentException.class);
        source.update("right", new BigDecimal("2.000000000000000000001"));
        source.close();

        awaitValue("exact", "3.000000000000000000001");
        assertThat(served.alerts("exact")).isEmpty();
        assertThatThrownBy(() -> source.update("left", 1)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void beatsKeepAnIdleSourceFromGoingStale() throws Exception {
        served.apply("""
                queries: [{name: idle, items: [still], when: sum >= 1000}]
                sources: [{name: idler, items: [still], stale-after: 4s}]
                """);
        try (Source source = served.connect("idler")) {
            source.update("still", 1);
            eventually(() -> status("idler").heartbeats() > 5);
            assertThat(served.alerts("idle")).isEmpty();
        }
    }

    @Test
    void manySourcesAndThreadsShareOneLink() throws Exception {
        List<String> names = IntStream.range(0, 20).mapToObj(n -> "meter-" + n).toList();
        served.apply("queries: [{name: shared, items: " + names + ", when: sum >= " + 20 * UPDATES + "}]");
        served.api().ensureSources(names);
        Target operator = served.target();
        try (Link link = Link.open(operator.brokerUrl(), operator.user(), operator.password())) {
            assertThatThrownBy(() -> link.source("nobody")).isInstanceOf(JMSRuntimeException.class);
            names.parallelStream().forEach(name -> {
                Source source = link.source(name);
                IntStream.rangeClosed(0, UPDATES).forEach(count -> source.update(name, count));
            });
            served.awaitState("shared", "firing");
        }
        awaitValue("shared", "" + 20 * UPDATES);
        assertThat(served.alerts("shared")).hasSize(1);
    }

    @Test
    void aWrongPasswordIsRefusedAtOnce() throws Exception {
        served.password("careless");
        String url = served.target().brokerUrl();
        assertThatThrownBy(() -> Source.connect(url, "careless", "wrong"))
                .isInstanceOf(JMSSecurityRuntimeException.class)
                .hasMessageContaining("refused the name or the password");
    }

    private static long bytesAllocatedBy(Source source) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int update = 0; update < UPDATES; update++) {
            source.update("quiet", 100 + update % 7 * 0.01);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private void awaitValue(String query, String value) {
        eventually(() -> served.query(query).path("low").decimalValue().compareTo(new BigDecimal(value)) == 0
                && served.query(query).path("high").decimalValue().compareTo(new BigDecimal(value)) == 0);
    }

    private SourceStatus status(String source) throws Exception {
        return served.api().sources().stream()
                .filter(status -> status.name().equals(source))
                .findFirst()
                .orElseThrow();
    }
}
