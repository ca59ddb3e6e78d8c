package kakt.web.limit;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import kakt.web.Inputs;
import org.jspecify.annotations.Nullable;

/** Counts each user's requests in the second that began with the first of them. Thread-safe. */
final class RequestRate {
    static final String VARIABLE = "KAKT_REQUESTS_PER_SECOND";
    private static final long DEFAULT = 20_000;

    private final long most;
    private final LoadingCache<String, AtomicLong> counts;

    private RequestRate(long most, Ticker clock) {
        this.most = most;
        counts = Caffeine.newBuilder()
                .executor(Runnable::run)
                .ticker(clock)
                .expireAfterWrite(Duration.ofSeconds(1))
                .build(user -> new AtomicLong());
    }

    /** Takes the variable's value, if it is set. */
    static RequestRate of(@Nullable String setting, Ticker clock) {
        return new RequestRate(
                setting == null || setting.isBlank()
                        ? DEFAULT
                        : Inputs.number(VARIABLE, setting.strip(), 1, Integer.MAX_VALUE),
                clock);
    }

    long most() {
        return most;
    }

    boolean admits(String user) {
        return counts.get(user).incrementAndGet() <= most;
    }
}
