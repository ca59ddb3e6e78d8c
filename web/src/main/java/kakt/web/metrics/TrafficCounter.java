package kakt.web.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import kakt.engine.status.SourceStatus;

/** Adds up one count of every source. A plain sum would fall when a source is deleted, which reads as a restart. */
final class TrafficCounter {
    private final Counter counter;
    private final ToLongFunction<SourceStatus> count;
    private Map<String, Long> seen = Map.of();

    TrafficCounter(MeterRegistry registry, String name, String description, ToLongFunction<SourceStatus> count) {
        this.counter = Counter.builder(name).description(description).register(registry);
        this.count = count;
    }

    void follow(List<SourceStatus> sources) {
        Map<String, Long> counts = new HashMap<>();
        for (SourceStatus source : sources) {
            long now = count.applyAsLong(source);
            long before = seen.getOrDefault(source.name(), 0L);
            counter.increment((double) (now < before ? now : now - before));
            counts.put(source.name(), now);
        }
        seen = counts;
    }
}
