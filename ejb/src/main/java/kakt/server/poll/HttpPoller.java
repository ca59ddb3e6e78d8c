package kakt.server.poll;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import kakt.engine.Event.Polled;
import kakt.engine.Outcome.PollRequest;
import kakt.engine.query.Poll;
import kakt.server.http.BoundedBody;
import kakt.server.http.Calls;
import kakt.server.http.RetryAfter;
import org.jspecify.annotations.Nullable;

/** Asks sources over HTTP, any number at once. */
final class HttpPoller {
    private static final int OK = 200;
    private static final int NOT_MODIFIED = 304;
    private static final int MOST_VALUES_REMEMBERED = 200_000;

    private static final int LONGEST_ETAG = 256;

    private record Question(Poll poll, List<String> items) {}

    private record Answer(String etag, Reply reply) {}

    private final Calls calls;
    private final AtomicLong bytesInFlight = new AtomicLong();
    private final Cache<Question, Answer> answers = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MOST_VALUES_REMEMBERED)
            .<Question, Answer>weigher((question, answer) -> question.items().size())
            .build();

    HttpPoller(Calls calls) {
        this.calls = calls;
    }

    /** Completes normally within the time limit, whatever the source does. */
    CompletableFuture<Polled> poll(PollRequest request) {
        var question = new Question(request.poll(), List.copyOf(request.items()));
        Answer earlier = answers.getIfPresent(question);
        var body = new BoundedBody(bytesInFlight);
        CompletableFuture<HttpResponse<byte[]>> exchange;
        try {
            exchange = calls.send(httpRequest(question, earlier), head -> body);
        } catch (IllegalArgumentException e) {
            return CompletableFuture.completedFuture(
                    failed(request, "its url or one of its headers is not valid HTTP", 0));
        }
        return exchange.thenApply(response -> end(request, question, earlier, response))
                .exceptionally(failure -> failed(request, calls.explain(failure), 0))
                .whenComplete((polled, none) -> body.release());
    }

    private static HttpRequest httpRequest(Question question, @Nullable Answer earlier) {
        HttpRequest.Builder request = HttpRequest.newBuilder(Templates.url(question.poll(), question.items()))
                .header("Accept", "application/json")
                .header("User-Agent", "Kakt");
        question.poll().headers().forEach(request::setHeader);
        if (earlier != null) {
            request.setHeader("If-None-Match", earlier.etag());
        }
        return request.build();
    }

    private Polled end(
            PollRequest request, Question question, @Nullable Answer earlier, HttpResponse<byte[]> response) {
        int status = response.statusCode();
        long retryAfterMillis = RetryAfter.millis(response.headers(), Instant.now());
        Reply reply;
        if (status == NOT_MODIFIED && earlier != null) {
            reply = earlier.reply();
        } else if (status / 100 == OK / 100) {
            reply = Reply.read(response.body(), question.poll(), question.items());
            response.headers()
                    .firstValue("ETag")
                    .filter(etag -> etag.length() <= LONGEST_ETAG)
                    .ifPresentOrElse(
                            etag -> answers.put(question, new Answer(etag, reply)), () -> answers.invalidate(question));
        } else {
            return failed(request, Calls.explain(response), retryAfterMillis);
        }
        return new Polled(request.source(), request.id(), reply.values(), reply.failure(), retryAfterMillis);
    }

    private static Polled failed(PollRequest request, String reason, long retryAfterMillis) {
        return new Polled(request.source(), request.id(), Map.of(), reason, retryAfterMillis);
    }
}
