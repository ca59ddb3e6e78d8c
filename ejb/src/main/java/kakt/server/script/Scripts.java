package kakt.server.script;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.Message;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import kakt.engine.Outcome;
import kakt.engine.memory.Change;
import kakt.format.Json;
import kakt.jms.Destinations;
import kakt.jms.broker.Account;
import kakt.jms.codec.Codec;
import kakt.server.link.Links;
import kakt.server.link.Sender;
import kakt.server.login.Logins;
import kakt.server.source.Addresses;
import kakt.server.traffic.Tolls;

/**
 * Sources that speak HTTP. All that they post goes through their own addresses on the broker: as frames if the script
 * listens, and otherwise as the plain message that it is. Any thread may call it.
 */
@ApplicationScoped
public class Scripts {
    /** The property of a message whose frames were made for a script, so that they never crossed the source's link. */
    public static final String FOR_A_SCRIPT = "kaktScript";

    private final Map<String, Visit> visits = new ConcurrentHashMap<>();

    /** At most one for each of the container's threads. */
    private final Queue<Sender> idleSenders = new ConcurrentLinkedQueue<>();

    @Resource
    private ManagedScheduledExecutorService executor;

    @Inject
    private Links links;

    @Inject
    private Logins logins;

    @Inject
    private Addresses addresses;

    @Inject
    private Tolls tolls;

    /** The source whose login this is, if any. */
    public Optional<String> sourceOf(String user) {
        return logins.find(user).flatMap(Account::source).filter(addresses::knows);
    }

    /** Returns the reply's JSON once the broker has stored what was posted. */
    public String post(String source, String body) {
        Posting posting = Posting.read(body);
        if (posting.ticket() == null) {
            send(source, session -> session.createTextMessage(body));
            return Json.write(Permit.of(posting.points(), null, null));
        }
        Visit visit = posting.ticket().equals(Posting.NEW) ? begin(source) : visit(source);
        Visit.Posted posted = visit.post(posting, System.currentTimeMillis());
        String reply = Json.write(posted.permit());
        tolls.posted(source, posting.readings(), body, reply);
        send(source, session -> {
            Message message = Codec.FRAMES.write(session.createBytesMessage(), posted.frames());
            message.setBooleanProperty(FOR_A_SCRIPT, true);
            return message;
        });
        return reply;
    }

    /** Completes when the script must post, on a thread that may write the reply. */
    public CompletableFuture<Void> listen(String source, String ticket) {
        tolls.listened(source);
        return visit(source).listen(ticket).whenCompleteAsync((rung, failure) -> {}, executor);
    }

    /** Takes the order, without waiting, if it is for a script. */
    public boolean take(Outcome.Dispatch dispatch) {
        Visit visit = visits.get(dispatch.source());
        return visit != null && visit.take(dispatch.order());
    }

    public void follow(Change change) {
        if (change instanceof Change.DropSource drop) {
            dismiss(drop.source());
        }
    }

    /** Voids the source's ticket, and ends its open request. */
    public void dismiss(String source) {
        Optional.ofNullable(visits.remove(source)).ifPresent(Visit::end);
    }

    private Visit begin(String source) {
        var visit = new Visit(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()));
        Optional.ofNullable(visits.put(source, visit)).ifPresent(Visit::end);
        return visit;
    }

    private Visit visit(String source) {
        return Optional.ofNullable(visits.get(source)).orElseThrow(VoidTicket::new);
    }

    private void send(String source, Sender.Draft draft) {
        Sender sender = Objects.requireNonNullElseGet(idleSenders.poll(), links::transactedSender);
        try {
            sender.toQueue(Destinations.inbound(source), DeliveryMode.PERSISTENT, draft);
            sender.commit();
        } catch (RuntimeException e) {
            sender.close();
            throw e;
        }
        idleSenders.add(sender);
    }
}
