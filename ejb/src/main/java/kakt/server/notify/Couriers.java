package kakt.server.notify;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import kakt.engine.notify.Notice;
import kakt.engine.notify.Receiver;
import kakt.server.http.Outbound;
import kakt.server.link.Lane;
import kakt.server.outlet.DeadLetters;
import kakt.server.store.NoticeBook;
import kakt.server.store.NoticeBook.Waiting;

/**
 * Empties each receiver's outbox in order, one request at a time. The lane only begins a request and notes its end, so
 * a receiver that hangs delays no other.
 */
@ApplicationScoped
public class Couriers {
    private static final Logger LOG = Logger.getLogger(Couriers.class.getName());
    private static final Duration ROUND = Duration.ofSeconds(1);
    private static final int ALERTMANAGER_BATCH = 500;
    private static final int WEBHOOK_RUN = 50;

    /** What a receiver takes in this time leaves its outbox in one commit, and so may be repeated after a crash. */
    private static final Duration LONGEST_RUN = Duration.ofMillis(100);

    /** An Alertmanager forgets its alerts when it restarts. */
    private static final Duration REMINDER = Duration.ofSeconds(20);

    /** One receiver's state. The lane owns all but the attempts. */
    private static final class Courier {
        final Attempts attempts = new Attempts();
        boolean isOut;
        Instant pulsedAt = Instant.EPOCH;
        Instant reminderDue = Instant.EPOCH;
    }

    private final Map<String, Courier> couriers = new ConcurrentHashMap<>();
    private final AtomicBoolean woken = new AtomicBoolean();
    private Post post;
    private volatile Map<String, Receiver> receivers = Map.of();

    @Inject
    private Routing routing;

    @Inject
    private NoticeBook book;

    @Inject
    private Pulse pulse;

    @Inject
    private Lane lane;

    @Inject
    private Outbound outbound;

    @Inject
    private DeadLetters deadLetters;

    @PostConstruct
    void connect() {
        post = new Post(outbound.calls(Post.TIME_LIMIT));
    }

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
        // The round that finds it due may come a round late.
        Instant dueAt = courier.pulsedAt.plusMillis(receiver.pulseMillis()).minus(ROUND.dividedBy(2));
        boolean due =
                receiver.pulseMillis() > 0 && !now.isBefore(dueAt) && pulse.beatSince(dueAt.toEpochMilli(), this::wake);
        if (due) {
            dispatch(receiver, courier, List.of(Parcel.pulse(receiver, now)), taken -> courier.pulsedAt = now);
        }
        return due;
    }

    private boolean sendNotices(Receiver receiver, Courier courier, Instant now) {
        boolean together = receiver.kind() == Receiver.Kind.ALERTMANAGER;
        List<Waiting> head = book.head(receiver.name(), together ? ALERTMANAGER_BATCH : WEBHOOK_RUN);
        if (head.size() > 1 && courier.attempts.callForADetour()) {
            await(
                    receiver,
                    courier,
                    detour(receiver, courier, head, now),
                    done -> book.dropThrough(receiver.name(), head.get(done - 1).place()));
        } else if (!head.isEmpty()) {
            List<Parcel> parcels =
                    Parcel.of(receiver, head.stream().map(Waiting::notice).toList(), now);
            dispatch(
                    receiver,
                    courier,
                    parcels,
                    taken -> book.dropThrough(
                            receiver.name(),
                            head.get((together ? head.size() : taken) - 1).place()));
        }
        return !head.isEmpty();
    }

    /** It counts as one attempt. */
    private CompletableFuture<Integer> detour(Receiver receiver, Courier courier, List<Waiting> head, Instant now) {
        List<Parcel> parcels = head.stream()
                .limit(WEBHOOK_RUN)
                .flatMap(waiting -> Parcel.of(receiver, List.of(waiting.notice()), now).stream())
                .toList();
        return new Detour(
                        parcels,
                        parcel -> post.send(receiver, parcel),
                        (parcel, receipt) -> giveUp(receiver, parcel, receipt))
                .run()
                .thenApply(end -> {
                    courier.attempts.note(receiver, end.receipt(), Instant.now());
                    return end.done();
                });
    }

    private void giveUp(Receiver receiver, Parcel parcel, Post.Receipt receipt) {
        String reason = "the receiver " + receiver.name() + " takes later alerts, but not " + parcel.id() + ": "
                + receipt.failure();
        LOG.warning(() -> "An alert is given up: " + reason);
        lane.add("note an alert that was given up", () -> deadLetters.addAlert(parcel.json(), reason));
    }

    private void sendReminders(Receiver receiver, Courier courier, Instant now) {
        if (receiver.kind() == Receiver.Kind.ALERTMANAGER && !now.isBefore(courier.reminderDue)) {
            List<Notice> open = routing.use((board, at) -> board.reminders(receiver.name(), at));
            if (open.isEmpty()) {
                courier.reminderDue = now.plus(REMINDER);
            } else {
                dispatch(
                        receiver,
                        courier,
                        Parcel.of(receiver, open, now),
                        taken -> courier.reminderDue = now.plus(REMINDER));
            }
        }
    }

    private void dispatch(Receiver receiver, Courier courier, List<Parcel> parcels, IntConsumer whenTaken) {
        await(receiver, courier, sendInTurn(receiver, parcels, 0, Instant.now().plus(LONGEST_RUN)), whenTaken);
    }

    /** Tells {@code whenTaken}, on the lane, how many parcels the run got rid of, unless it was none. */
    @SuppressWarnings("FutureReturnValueIgnored") // A request that fails completes normally, with the reason.
    private void await(Receiver receiver, Courier courier, CompletableFuture<Integer> run, IntConsumer whenTaken) {
        courier.isOut = true;
        run.thenAccept(taken -> lane.add("note a notification's end", () -> {
            if (taken > 0) {
                whenTaken.accept(taken);
            } else {
                courier.reminderDue = Instant.EPOCH;
            }
            courier.isOut = false;
            step(receiver.name());
        }));
    }

    /** Sends one after another until one fails or the time is up, and completes with how many were taken. */
    private CompletableFuture<Integer> sendInTurn(Receiver receiver, List<Parcel> parcels, int next, Instant until) {
        return send(receiver, parcels.get(next)).thenCompose(receipt -> {
            int taken = receipt.failure() == null ? next + 1 : next;
            return taken > next && taken < parcels.size() && Instant.now().isBefore(until)
                    ? sendInTurn(receiver, parcels, taken, until)
                    : CompletableFuture.completedFuture(taken);
        });
    }
}
