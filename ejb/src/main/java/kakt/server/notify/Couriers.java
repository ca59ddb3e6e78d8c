package kakt.server.notify;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import kakt.engine.notify.Notice;
import kakt.engine.notify.Receiver;
import kakt.server.link.Lane;
import kakt.server.store.NoticeBook;
import kakt.server.store.NoticeBook.Waiting;

/**
 * Empties each receiver's outbox in order, one request at a time. The lane only begins a request and notes its end, so
 * a receiver that hangs delays no other.
 */
@ApplicationScoped
public class Couriers {
    private static final Duration ROUND = Duration.ofSeconds(1);
    private static final int ALERTMANAGER_BATCH = 500;

    /** An Alertmanager forgets its alerts when it restarts. */
    private static final Duration REMINDER = Duration.ofSeconds(20);

    /** One receiver's state. The lane owns all but the attempts. */
    private static final class Courier {
        final Attempts attempts = new Attempts();
        boolean isOut;
        Instant pulseDue = Instant.EPOCH;
        Instant reminderDue = Instant.EPOCH;
    }

    private final Map<String, Courier> couriers = new ConcurrentHashMap<>();
    private final AtomicBoolean woken = new AtomicBoolean();
    private final Post post = new Post();
    private volatile Map<String, Receiver> receivers = Map.of();

    @Inject
    private Routing routing;

    @Inject
    private NoticeBook book;

    @Inject
    private Pulse pulse;

    @Inject
    private Lane lane;

    /** Makes a round now and one every second, for retries, pulses and the ends of silences. */
    public void start() {
        wake();
        lane.addAfter(ROUND, "time the next notifications", this::start);
    }

    /** Says that alerts have been committed. With nobody to tell, they can wait for the next round. */
    public void alerted() {
        if (!receivers.isEmpty()) {
            wake();
        }
    }

    void wake() {
        if (woken.compareAndSet(false, true)) {
            lane.add("route alerts to receivers", this::makeRound);
        }
    }

    Attempts attempts(String receiver) {
        return courier(receiver).attempts;
    }

    /** Makes one attempt outside the outbox's order. */
    CompletableFuture<Post.Receipt> send(Receiver receiver, Parcel parcel) {
        Attempts attempts = attempts(receiver.name());
        return post.send(receiver, parcel).thenApply(receipt -> {
            attempts.note(receiver, receipt, Instant.now());
            return receipt;
        });
    }

    private Courier courier(String receiver) {
        return couriers.computeIfAbsent(receiver, name -> new Courier());
    }

    private void makeRound() {
        woken.set(false);
        receivers = routing.use((board, now) -> board.receivers()).stream()
                .collect(Collectors.toUnmodifiableMap(Receiver::name, receiver -> receiver));
        couriers.keySet().retainAll(receivers.keySet());
        receivers.keySet().forEach(this::step);
    }

    private void step(String name) {
        Receiver receiver = receivers.get(name);
        Courier courier = courier(name);
        Instant now = Instant.now();
        if (receiver != null && !courier.isOut && courier.attempts.allowOneAt(now)) {
            if (!sendPulse(receiver, courier, now) && !sendNotices(receiver, courier, now)) {
                sendReminders(receiver, courier, now);
            }
        }
    }

    private boolean sendPulse(Receiver receiver, Courier courier, Instant now) {
        boolean due = receiver.pulseMillis() > 0
                && !now.isBefore(courier.pulseDue)
                && pulse.beatSince(courier.pulseDue.toEpochMilli(), this::wake);
        if (due) {
            // The round that finds it due may come a round late.
            Instant next = now.plusMillis(receiver.pulseMillis()).minus(ROUND.dividedBy(2));
            dispatch(receiver, courier, Parcel.pulse(receiver, now), () -> courier.pulseDue = next);
        }
        return due;
    }

    private boolean sendNotices(Receiver receiver, Courier courier, Instant now) {
        List<Waiting> head =
                book.head(receiver.name(), receiver.kind() == Receiver.Kind.ALERTMANAGER ? ALERTMANAGER_BATCH : 1);
        if (!head.isEmpty()) {
            Parcel parcel =
                    Parcel.of(receiver, head.stream().map(Waiting::notice).toList(), now);
            long last = head.get(head.size() - 1).place();
            dispatch(receiver, courier, parcel, () -> book.dropThrough(receiver.name(), last));
        }
        return !head.isEmpty();
    }

    private void sendReminders(Receiver receiver, Courier courier, Instant now) {
        if (receiver.kind() == Receiver.Kind.ALERTMANAGER && !now.isBefore(courier.reminderDue)) {
            List<Notice> open = routing.use((board, at) -> board.reminders(receiver.name(), at));
            Runnable postpone = () -> courier.reminderDue = now.plus(REMINDER);
            if (open.isEmpty()) {
                postpone.run();
            } else {
                dispatch(receiver, courier, Parcel.of(receiver, open, now), postpone);
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A request that fails completes normally, with the reason.
    private void dispatch(Receiver receiver, Courier courier, Parcel parcel, Runnable whenTaken) {
        CompletableFuture<Post.Receipt> attempt = send(receiver, parcel);
        courier.isOut = true;
        attempt.thenAccept(receipt -> lane.add("note a notification's end", () -> {
            if (receipt.failure() == null) {
                whenTaken.run();
            } else {
                courier.reminderDue = Instant.EPOCH;
            }
            courier.isOut = false;
            step(receiver.name());
        }));
    }
}
