package kakt.server.notify;

import java.time.Instant;
import java.util.Map;
import kakt.engine.notify.Receiver;
import org.jspecify.annotations.Nullable;

/**
 * A receiver as it stands. It holds no secret, and its times start with the server.
 *
 * @param waiting the alerts that it has yet to take
 * @param failure why the last attempt failed, if it did
 */
public record ReceiverStatus(
        String name,
        Receiver.Kind kind,
        Map<String, String> match,
        State state,
        long waiting,
        @Nullable Instant lastDelivered,
        @Nullable Instant failingSince,
        @Nullable String failure) {
    public enum State {
        OK,
        FAILING,
        /** It answered 410. */
        GONE
    }
}
