package kakt.engine.hub;

import kakt.engine.bus.Answer;
import kakt.engine.bus.Counter;
import kakt.engine.bus.Network;
import kakt.engine.bus.Request;
import kakt.engine.feed.Following;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/** Answers requests in a server that has no hubs, from its own sources. */
final class Desk {
    private final Turn turn;
    private final Following following;
    private final Counter counter;
    private final Lookups lookups;
    private final Alarm alarm;

    Desk(Turn turn, Following following) {
        this.turn = turn;
        this.following = following;
        counter = new Counter(
                Network.DEFAULT_TIMEOUT_MILLIS,
                item -> "its source",
                answer -> turn.outcome().answers().add(answer));
        lookups = new Lookups(
                turn, following, Network.DEFAULT_TIMEOUT_MILLIS, reading -> counter.serve(reading, turn.nowMillis()));
        alarm = turn.alarm(this::expire);
    }

    void ask(Request request) {
        for (String item : request.items()) {
            if (following.origin(item) == null) {
                String reason = "no source has item " + item + ", and no hubs are declared";
                turn.outcome().answers().add(Answer.refusal(request.id(), Answer.Kind.UNKNOWN, reason));
                return;
            }
        }
        counter.take(request, turn.nowMillis()).forEach(lookups::read);
        alarm.set(counter.nextDeadlineMillis());
    }

    private void expire() {
        counter.expire(turn.nowMillis());
        alarm.set(counter.nextDeadlineMillis());
    }
}
