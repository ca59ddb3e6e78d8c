package kakt.engine.feed;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.bounds.Origin;
import kakt.engine.bounds.Signal;
import kakt.engine.bounds.Tap;
import kakt.engine.status.SourceStatus.Mode;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Departure;
import kakt.engine.turn.Turn;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Grant;
import kakt.engine.wire.Order;
import kakt.engine.wire.Partial;
import kakt.engine.wire.Report;
import org.jspecify.annotations.Nullable;

/**
 * The aggregator's end of the talk with a source that uses the client library. Silence is a claim only in a session
 * of which every frame and every order has arrived. Whatever casts doubt on that (a gap, another aggregator's epoch, a
 * lost order) breaks the session: its values are still taken, but bound nothing until the source has started over.
 */
public final class ClientLink {
    private static final long ASK_AGAIN_MILLIS = 1_000;
    /** A process counts its sessions on from the microsecond of its start, so those this close are its own. */
    private static final long SESSIONS_OF_ONE_PROCESS = 100;

    private static final int MOST_REFUSALS_KEPT = Feeds.MOST_ITEMS_OF_A_SOURCE;

    private enum State {
        ABSENT,
        TRUSTED,
        BROKEN
    }

    private final Turn turn;
    private final Feed feed;
    private final RoundTrips roundTrips;
    private final PartialSums partials = new PartialSums(this);
    private final Map<Signal, Tap> taps = new LinkedHashMap<>();
    private final Set<String> refused = new HashSet<>();
    private final Alarm nextTrip;
    private Orders orders;
    private State state = State.ABSENT;
    private long session;
    private long sequence;
    private long invitedSession = -1;
    private long rebukedSession = -1;
    private boolean lockstep;
    private long toldBeatMillis;
    private long askedAtMillis = Long.MIN_VALUE;
    private @Nullable Departure firstAsked;
    private @Nullable Departure firstOrdered;

    ClientLink(Turn turn, Feed feed) {
        this.turn = turn;
        this.feed = feed;
        roundTrips = new RoundTrips(turn, feed);
        orders = new Orders(turn, roundTrips);
        nextTrip = turn.alarm(this::timeAgain);
    }

    public PartialSums partials() {
        return partials;
    }

    public Feed feed() {
        return feed;
    }

    public void receive(Frame frame) {
        feed.traffic().heartbeats += frame.kind() == Frame.Kind.BEAT ? 1 : 0;
        feed.traffic().messages += frame.kind() == Frame.Kind.BEAT ? 0 : 1;
        if (frame.session() < session && frame.session() != invitedSession) {
            rebuke(frame.session());
        } else if (frame.session() != session || frame.sequence() > sequence) {
            follow(frame);
            List<Band> confirmed = state == State.TRUSTED ? orders.confirm(frame.applied()) : List.of();
            firstOrdered = frame.applied() > 0 ? null : firstOrdered;
            if (state == State.TRUSTED && orders.oneWasLost()) {
                distrust();
            }
            if (firstAsked == null || !roundTrips.isOverdue(firstAsked)) {
                feed.spoke(Mode.CLIENT, turn.nowMillis());
            }
            for (Report report : frame.reports()) {
                take(report);
            }
            confirmed.forEach(band -> band.signal().refresh());
            if (roundTrips.wantsTiming()) {
                nextTrip.setNoLaterThan(turn.nowMillis() + roundTrips.pauseMillis());
            }
            if (frame.kind() == Frame.Kind.CLOSING) {
                close();
            } else if (state == State.BROKEN) {
                askToStartOver(session);
            }
        }
    }

    /** A barrier says that the source has obeyed every order so far. */
    public void confirmAll() {
        orders.confirm(orders.sent()).forEach(band -> band.signal().refresh());
    }

    boolean isIn(long someSession) {
        return session == someSession;
    }

    /** A new process learns its beat from its first order, which leaves late if the aggregator lags. */
    boolean hasYetToLearnItsBeat() {
        return state == State.TRUSTED && firstOrdered != null && !firstOrdered.wasOver(beatMillis(), turn.nowMillis());
    }

    long delayMillis() {
        return roundTrips.delayMillis();
    }

    /** The time by which the source's values move. */
    long clockMillis() {
        return feed.pace() == Origin.Pace.LIVE ? turn.nowMillis() : turn.traceMillis();
    }

    long send(Band band, Grant grant) {
        feed.feeds().toFlush(feed);
        return orders.add(band, grant);
    }

    void send(Partial partial) {
        feed.feeds().toFlush(feed);
        orders.add(partial);
    }

    Band newBand(Signal signal) {
        return new Band(this, signal, lockstep);
    }

    void flush() {
        Order order = state == State.TRUSTED ? orders.take(session, beatMillis(), lockstep) : null;
        if (order != null) {
            toldBeatMillis = order.beatMillis();
            firstOrdered = order.sequence() == 1 ? turn.departure() : firstOrdered;
            dispatch(order);
        }
    }

    void tellBeat() {
        if (state == State.TRUSTED && toldBeatMillis != beatMillis()) {
            orders.want();
            feed.feeds().toFlush(feed);
        }
    }

    /** Whatever session the source is in, this aggregator did not see it begin. */
    void caughtUp() {
        if (feed.usesClient()) {
            askToStartOver(Order.ANY_SESSION);
        }
    }

    void adopted(Signal signal) {
        if (refused.contains(signal.name()) || refused.size() == MOST_REFUSALS_KEPT) {
            restart();
        }
    }

    void disowned(Signal signal) {
        if (taps.remove(signal) != null) {
            restart();
        }
    }

    void forget(List<Signal> items) {
        items.forEach(this::disowned);
    }

    /** Only a grant can ask for an answer, so one band is granted again as it is. */
    private void timeAgain() {
        if (state == State.TRUSTED && roundTrips.wantsTiming()) {
            taps.values().stream()
                    .filter(Band.class::isInstance)
                    .map(Band.class::cast)
                    .findFirst()
                    .filter(band -> !band.isAnswerDue())
                    .ifPresent(band -> band.grant(band.rule().openingAt(band.span()), true));
        }
    }

    private void follow(Frame frame) {
        boolean inOrder = frame.sequence() == (frame.session() == session ? sequence + 1 : 1);
        if (frame.session() != session) {
            begin(frame);
        }
        sequence = frame.sequence();
        boolean ours = frame.epoch() == 0 || (frame.epoch() == turn.epoch() && frame.applied() <= orders.sent());
        if (state != State.TRUSTED || !inOrder || !ours || turn.catchingUp()) {
            distrust();
        }
    }

    private void begin(Frame frame) {
        leave(false);
        state = State.TRUSTED;
        session = frame.session();
        lockstep = frame.lockstep();
        orders = new Orders(turn, roundTrips);
        toldBeatMillis = Order.DEFAULT_BEAT_MILLIS;
        invitedSession = -1;
        askedAtMillis = Long.MIN_VALUE;
        firstAsked = null;
        refused.clear();
        if (!lockstep && turn.settings().maxDelayMillis() == null) {
            toldBeatMillis = 0; // the answer to the first order measures the delay
        }
        tellBeat();
    }

    private void close() {
        leave(state == State.TRUSTED);
        state = State.ABSENT;
        feed.store();
    }

    /** Lets go of the session's items, at their last values or within their last bounds. */
    private void leave(boolean valuesAreFinal) {
        forgetSums();
        taps.forEach((signal, tap) -> {
            double value = signal.value().doubleValue();
            boolean exact = valuesAreFinal || tap.low(value) == tap.high(value);
            feed.polls().retap(signal, tap, exact ? Tap.EXACT : new Tap.Lost(tap.low(value), tap.high(value)));
        });
        taps.clear();
    }

    private void restart() {
        if (state == State.TRUSTED) {
            distrust();
            askToStartOver(session);
        }
    }

    private void distrust() {
        if (state != State.BROKEN) {
            state = State.BROKEN;
            forgetSums();
            taps.forEach((signal, tap) -> feed.polls().retap(signal, tap, Tap.BLIND));
            taps.replaceAll((signal, tap) -> Tap.BLIND);
        }
    }

    /** The items of a {@link Relay} go with its sums. */
    private void forgetSums() {
        partials.forget();
        if (feed.isRelay()) {
            taps.keySet().forEach(Signal::forget);
            taps.clear();
        }
    }

    private void take(Report report) {
        boolean isPartial = Partial.isName(report.item());
        if (feed.isRelay() && (state != State.TRUSTED || (!isPartial && feed.item(report.item()) == null))) {
            return;
        }
        if (isPartial) {
            partials.take(report);
            return;
        }
        Signal signal = refused.contains(report.item()) ? null : feed.feeds().admit(feed, report.item());
        if (signal == null) {
            if (refused.size() < MOST_REFUSALS_KEPT) {
                refused.add(report.item());
            }
            return;
        }
        Tap tap = signal.tap() instanceof Band
                ? signal.tap()
                : taps.computeIfAbsent(signal, first -> state == State.TRUSTED ? newBand(first) : Tap.BLIND);
        if (tap instanceof Band band) {
            band.reported(report);
        }
        feed.traffic().changes += report.changes();
        signal.moves(report.step(), report.variance());
        feed.hearPush(signal, report.value(), report.timeMillis(), tap, Signal.Timing.PRESENT);
    }

    /** An older session may speak again only once the newer one is gone, and only if it is another process's. */
    private void rebuke(long older) {
        if (state == State.ABSENT || feed.isStale()) {
            invitedSession = session - older > SESSIONS_OF_ONE_PROCESS ? older + 1 : -1;
            askToStartOver(older);
        } else if (rebukedSession != older) {
            rebukedSession = older;
            feed.refuse("a newer process has connected as this source, so the messages of this one are ignored");
        }
    }

    private void askToStartOver(long asked) {
        if (!turn.catchingUp() && askedAtMillis <= turn.nowMillis() - ASK_AGAIN_MILLIS) {
            askedAtMillis = turn.nowMillis();
            firstAsked = firstAsked == null && asked == session ? turn.departure() : firstAsked;
            dispatch(Order.startOver(asked, turn.epoch()));
        }
    }

    private void dispatch(Order order) {
        feed.traffic().messages++;
        if (order.wantsAnswer()) {
            feed.liveness().asked();
        }
        feed.send(order);
    }

    private long beatMillis() {
        return feed.spec().beatMillis();
    }
}
