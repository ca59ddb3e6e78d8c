package kakt.server.poll;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import kakt.engine.Outcome;
import kakt.engine.query.Poll;
import kakt.engine.query.SourceSpec;
import kakt.server.http.Outbound;
import kakt.server.link.Lane;
import kakt.server.queue.Errands;

/** Carries out the aggregator's polls and puts their ends on the updates queue. */
@ApplicationScoped
public class Polls {
    /** Under the ten seconds in which the aggregator counts on an answer. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(8);

    private HttpPoller poller;

    @Inject
    private Outbound outbound;

    @Inject
    private Errands errands;

    @Inject
    private Lane lane;

    @PostConstruct
    void connect() {
        poller = new HttpPoller(outbound.calls(TIME_LIMIT));
    }

    /** Throws {@link IllegalArgumentException} if the source is polled where the server may not call. */
    public void requireAllowed(SourceSpec source) {
        Poll poll = source.poll();
        if (poll != null) {
            Templates.origins(poll, source.items())
                    .forEach(url -> outbound.require("the source " + source.name(), url));
        }
    }

    /** The lane only begins a request and posts its end; no thread waits for a source. */
    @SuppressWarnings("FutureReturnValueIgnored") // A poll that fails completes normally, with the reason.
    public void start(Outcome.PollRequest request) {
        lane.add(
                "begin a poll",
                () -> poller.poll(request).thenAccept(end -> lane.add("end a poll", () -> errands.post(end))));
    }
}
