package kakt.web.metrics;

import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import kakt.server.metrics.Meters;
import kakt.server.notify.Notifications;
import kakt.server.notify.ReceiverStatus;

/** Each receiver's backlog. It is in the database, whose failure must not take the other metrics along. */
@ApplicationScoped
class ReceiverMeters {
    private static final Logger LOG = Logger.getLogger(ReceiverMeters.class.getName());

    @Inject
    private Notifications notifications;

    @Inject
    private Meters meters;

    private MultiGauge waiting;
    private MultiGauge failing;

    @PostConstruct
    void register() {
        waiting = MultiGauge.builder("kakt.receiver.waiting")
                .description("Alerts that a receiver has yet to take")
                .register(meters.registry());
        failing = MultiGauge.builder("kakt.receiver.failing")
                .description("1 if a receiver is failing or gone")
                .register(meters.registry());
    }

    void refresh() {
        try {
            List<ReceiverStatus> receivers = notifications.receivers();
            show(waiting, receivers, ReceiverStatus::waiting);
            show(failing, receivers, receiver -> receiver.state() == ReceiverStatus.State.OK ? 0 : 1);
        } catch (RuntimeException e) {
            LOG.log(Level.WARNING, "The receivers' metrics are those of an earlier scrape", e);
        }
    }

    private static void show(MultiGauge gauge, List<ReceiverStatus> receivers, ToLongFunction<ReceiverStatus> value) {
        gauge.register(
                receivers.stream()
                        .<MultiGauge.Row<?>>map(receiver ->
                                MultiGauge.Row.of(Tags.of("receiver", receiver.name()), value.applyAsLong(receiver)))
                        .toList(),
                true);
    }
}
