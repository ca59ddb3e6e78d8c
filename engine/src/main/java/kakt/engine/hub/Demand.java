package kakt.engine.hub;

import java.util.List;
import java.util.function.Consumer;
import kakt.engine.bounds.Signal;
import kakt.engine.bus.Letter;
import kakt.engine.feed.Feeds;
import kakt.engine.feed.Relay;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/**
 * A standing sub-query at the server that asks. The holder keeps it only in memory, so it is sent again whenever the
 * holder says hello or falls silent, and now and then to renew it.
 */
final class Demand {
    private final Turn turn;
    private final Consumer<Letter> post;
    private final Relay relay;
    private final Alarm reminder;
    private Rhythm rhythm;
    private Letter.Want want;
    private long askedAtMillis;

    Demand(Turn turn, Feeds feeds, String holder, Rhythm rhythm, Consumer<Letter> post) {
        this.turn = turn;
        this.post = post;
        this.rhythm = rhythm;
        want = new Letter.Want(turn.epoch(), List.of());
        relay = new Relay(turn, feeds, holder, order -> post.accept(new Letter.Command(order)));
        reminder = turn.alarm(this::ask);
    }

    Relay relay() {
        return relay;
    }

    /** Returns whether the holder must be told. */
    boolean need(List<Signal> signals, Rhythm latest, long busWaitMillis) {
        Letter.Want before = want;
        want = new Letter.Want(turn.epoch(), signals.stream().map(Signal::name).toList());
        rhythm = latest;
        relay.hold(signals);
        relay.allow(rhythm.network().staleAfterMillis(), busWaitMillis);
        return !want.equals(before);
    }

    void ask() {
        askedAtMillis = turn.nowMillis();
        reminder.set(askedAtMillis + rhythm.retryMillis());
        post.accept(want);
    }

    /** News for an earlier demand is true as far as it goes, but does not end the asking. */
    void hear(Letter.News news) {
        relay.hear(news);
        if (news.digest() == want.digest()) {
            reminder.set(Math.min(turn.nowMillis() + rhythm.suspicionMillis(), askedAtMillis + rhythm.renewalMillis()));
        }
    }

    void close() {
        reminder.cancel();
        relay.close();
    }
}
