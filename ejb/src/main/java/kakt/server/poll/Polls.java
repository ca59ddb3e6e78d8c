package kakt.server.poll;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import kakt.engine.Outcome;
import kakt.server.link.Lane;
import kakt.server.queue.Errands;

/** Carries out the aggregator's polls and puts their ends on the updates queue. */
@ApplicationScoped
public class Polls {
    /** Under the ten seconds in which the aggregator counts on an answer. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(8);

    private final HttpPoller poller = new HttpPoller(TIME_LIMIT);

    @Inject
    private Errands errands;

    @Inject
    private Lane lane;

    /** The lane only begins a request and posts its end; no thread waits for a source. */
    @SuppressWarnings("FutureReturnValueIgnored") // A poll that fails completes normally, with the reason.
    public void start(Outcome.PollRequest request) {
        lane.add(
                "begin a poll",
                () -> poller.poll(request).thenAccept(end -> lane.add("end a poll", () -> errands.post(end))));
    }
}
