package kakt.engine.notify;

import java.time.Instant;
import java.util.Map;
import kakt.engine.alert.Alert;

/**
 * An alert on its way to one receiver.
 *
 * @param labels with {@code openedAt}, those of its {@link Incident}
 * @param routedAt by the server's clock
 */
public record Notice(String receiver, Alert alert, Map<String, String> labels, Instant openedAt, Instant routedAt) {}
