package kakt.server.notify;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import kakt.engine.Outcome;
import kakt.engine.notify.Receiver;
import kakt.engine.notify.Silence;
import kakt.engine.notify.Switchboard;
import kakt.server.http.Outbound;
import kakt.server.store.NoticeBook;
import org.jspecify.annotations.Nullable;

/** What an operator can ask about receivers and silences. */
@ApplicationScoped
public class Notifications {
    private static final int ID_LENGTH = 8;

    /** How a receiver took a test; the failure is null if it did. */
    public record Trial(String receiver, @Nullable String failure) {}

    @Inject
    private Routing routing;

    @Inject
    private Couriers couriers;

    @Inject
    private NoticeBook book;

    @Inject
    private Outbound outbound;

    /** Throws {@link IllegalArgumentException} if the receiver is where the server may not call. */
    public void requireAllowed(Receiver receiver) {
        outbound.require("the receiver " + receiver.name(), URI.create(receiver.url()));
    }

    /** The named receivers are tried again at once, changed or not. */
    public List<Outcome.Difference> apply(List<Receiver> receivers, boolean prune, boolean dryRun) {
        if (!dryRun) {
            receivers.forEach(receiver -> couriers.attempts(receiver.name()).resume());
        }
        return change((board, now) -> board.apply(receivers, prune, dryRun, now));
    }

    /** Returns whether there was such a receiver. */
    public boolean remove(String receiver) {
        return change((board, now) -> board.remove(receiver));
    }

    public List<ReceiverStatus> receivers() {
        return routing.use((board, now) -> board.receivers()).stream()
                .map(receiver -> couriers.attempts(receiver.name()).status(receiver, book.count(receiver.name())))
                .toList();
    }

    /** Sends made-up alerts, past silences and the outbox. Returns nothing if there is no such receiver. */
    public Optional<Trial> test(String name) {
        return routing.use((board, now) -> board.receivers()).stream()
                .filter(receiver -> receiver.name().equals(name))
                .findAny()
                .map(this::test);
    }

    public List<Silence> silences() {
        return routing.use((board, now) -> board.silences());
    }

    public Silence silence(@Nullable String query, Map<String, String> match, long forMillis, String comment) {
        Instant from = Instant.ofEpochMilli(System.currentTimeMillis());
        String id = UUID.randomUUID().toString().substring(0, ID_LENGTH);
        var silence = new Silence(id, query, match, from, from.plusMillis(forMillis), comment);
        return change((board, now) -> {
            board.add(silence);
            return silence;
        });
    }

    /** Returns whether there was such a silence. */
    public boolean endSilence(String id) {
        return change((board, now) -> board.endSilence(id, now));
    }

    private Trial test(Receiver receiver) {
        for (Parcel parcel : Parcel.trial(receiver, Instant.now())) {
            String failure = couriers.send(receiver, parcel).join().failure();
            if (failure != null) {
                return new Trial(receiver.name(), failure);
            }
        }
        return new Trial(receiver.name(), null);
    }

    private <T> T change(BiFunction<Switchboard, Instant, T> command) {
        T result = routing.use(command);
        couriers.wake();
        return result;
    }
}
