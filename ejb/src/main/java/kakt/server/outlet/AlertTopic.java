package kakt.server.outlet;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.Message;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import kakt.jms.Destinations;
import kakt.server.link.Lane;
import kakt.server.link.Links;
import kakt.server.link.Sender;
import kakt.server.store.AlertLog;
import kakt.server.store.StoredAlert;
import org.jspecify.annotations.Nullable;

/** Moves committed alerts from the outbox to the topic, in order and at least once. */
@ApplicationScoped
public class AlertTopic {
    private static final int BATCH = 500;

    private final AtomicBoolean woken = new AtomicBoolean();

    @Inject
    private AlertLog alerts;

    @Inject
    private Links links;

    @Inject
    private Lane lane;

    private @Nullable Sender kept;

    /** Says that the outbox may hold something. */
    public void wake() {
        if (woken.compareAndSet(false, true)) {
            lane.add("publish alerts", this::drain);
        }
    }

    private void drain() {
        woken.set(false);
        List<StoredAlert> batch;
        do {
            batch = alerts.unsent(BATCH);
            if (!batch.isEmpty()) {
                publish(batch);
                alerts.sentThrough(batch.get(batch.size() - 1).sequence());
            }
        } while (batch.size() == BATCH);
    }

    /** A session is kept for the next alert, unless it failed with a part of a batch in it. */
    private void publish(List<StoredAlert> batch) {
        Sender sender = kept == null ? links.transactedSender() : kept;
        kept = null;
        try {
            batch.forEach(alert -> sender.toTopic(Destinations.ALERTS, DeliveryMode.PERSISTENT, draft(alert)));
            sender.commit();
            kept = sender;
        } finally {
            if (kept == null) {
                sender.close();
            }
        }
    }

    private static Sender.Draft draft(StoredAlert alert) {
        return session -> {
            Message message = session.createTextMessage(alert.json());
            message.setStringProperty("query", alert.query());
            message.setStringProperty("state", alert.state());
            return message;
        };
    }
}
