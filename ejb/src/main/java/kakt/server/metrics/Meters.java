package kakt.server.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Locale;
import kakt.engine.alert.Alert;

/** The server's metrics, and the counters of what happens between scrapes. Any thread may use it. */
@ApplicationScoped
public class Meters {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    /** A counter that appeared only at its first event would hide that event from a rate. */
    @PostConstruct
    void startAtZero() {
        new JvmMemoryMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
        for (Alert.State state : Alert.State.values()) {
            alerts(state);
        }
        deadLetters();
    }

    public static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    public void alerted(Alert alert) {
        alerts(alert.state()).increment();
    }

    public void refused() {
        deadLetters().increment();
    }

    public MeterRegistry registry() {
        return registry;
    }

    /** All of them, in Prometheus's text format. */
    public String scrape() {
        return registry.scrape();
    }

    private Counter alerts(Alert.State state) {
        return Counter.builder("kakt.alerts")
                .description("Alerts raised")
                .tag("state", label(state))
                .register(registry);
    }

    private Counter deadLetters() {
        return Counter.builder("kakt.dead.letters")
                .description("Messages refused")
                .register(registry);
    }
}
