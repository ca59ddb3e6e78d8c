package kakt.format;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kakt.engine.query.Hours;
import kakt.engine.query.Poll;
import kakt.engine.query.Range;
import kakt.engine.query.SourceSpec;

/** One entry under {@code sources}. */
final class SourceEntry {
    private static final List<String> KEYS =
            List.of("name", "items", "stale-after", "heartbeat", "hours", "push-budget", "poll");
    private static final List<String> POLL_KEYS = List.of("url", "headers", "value", "rate");

    private static final long SHORTEST_HEARTBEAT_MILLIS = 100;
    private static final long LONGEST_HEARTBEAT_MILLIS = 30 * 86_400_000L;

    private final Fields fields;

    SourceEntry(Element entry) {
        fields = new Fields(entry, "a source", KEYS);
    }

    Element name() {
        return fields.required("name");
    }

    List<Element> itemNames() {
        return fields.optional("items").map(Element::names).orElse(List.of());
    }

    SourceSpec read() {
        Optional<Element> heartbeat = fields.optional("heartbeat");
        SourceSpec source = read(heartbeat
                .map(e -> e.as(SourceEntry::deadlineOfHeartbeat))
                .orElse(SourceSpec.DEFAULT_STALE_AFTER_MILLIS));
        return heartbeat
                .map(e -> e.as(text -> source.beatingEvery(Quantities.millis(text))))
                .orElse(source);
    }

    /** Builds the source up in steps, so that each of its checks is blamed on the line that fails it. */
    private SourceSpec read(long defaultStaleAfterMillis) {
        String name = name().name("source");
        List<String> items = itemNames().stream().map(item -> item.name("item")).toList();
        Map<String, Range> ranges = ranges();
        Hours hours =
                fields.optional("hours").map(e -> e.as(OpeningHours::parse)).orElse(null);
        Poll poll = fields.optional("poll").map(e -> poll(e, items.size())).orElse(null);
        long staleAfterMillis = fields.optional("stale-after")
                .map(e -> e.as(Quantities::millis))
                .orElse(defaultStaleAfterMillis);
        SourceSpec unbudgeted = fields.optional("stale-after")
                .orElse(name())
                .checked(() -> new SourceSpec(name, items, ranges, staleAfterMillis, hours, null, poll));
        return fields.optional("push-budget")
                .map(e -> e.as(budget -> new SourceSpec(
                        name, items, ranges, staleAfterMillis, hours, Quantities.wholeNumber(budget), poll)))
                .orElse(unbudgeted);
    }

    private static long deadlineOfHeartbeat(String text) {
        long millis = Quantities.millis(text);
        if (millis < SHORTEST_HEARTBEAT_MILLIS || millis > LONGEST_HEARTBEAT_MILLIS) {
            throw new IllegalArgumentException("a heartbeat must be between 100ms and 30d");
        }
        return SourceSpec.BEATS_PER_DEADLINE * millis;
    }

    private Map<String, Range> ranges() {
        Map<String, Range> ranges = new LinkedHashMap<>();
        List<Element.Pair> items = fields.optional("items")
                .filter(Element::isMapping)
                .map(Element::pairs)
                .orElse(List.of());
        for (Element.Pair item : items) {
            if (!item.value().isEmpty()) {
                new Fields(item.value(), "a source's item", List.of("range"))
                        .optional("range")
                        .ifPresent(range -> ranges.put(item.key().text(), range(range)));
            }
        }
        return ranges;
    }

    private static Range range(Element range) {
        if (!range.isList() || range.list().size() != 2) {
            throw range.error("a range is two numbers, such as [0, 2000]");
        }
        List<BigDecimal> ends =
                range.list().stream().map(end -> end.as(Quantities::number)).toList();
        return range.checked(() -> new Range(ends.get(0), ends.get(1)));
    }

    private static Poll poll(Element entry, int items) {
        Fields poll = new Fields(entry, "a poll", POLL_KEYS);
        Map<String, String> headers =
                poll.optional("headers").map(Element::texts).orElse(Map.of());
        Poll bare = poll.required("url").as(url -> new Poll(url, headers, "", Poll.DEFAULT_REQUESTS_PER_SECOND));
        Poll pointed = poll.optional("value")
                .map(e -> e.checked(() -> new Poll(bare.url(), headers, e.text(), bare.requestsPerSecond())))
                .orElse(bare);
        if (items > 1
                && !bare.url().matches(".*\\{items?}.*")
                && !pointed.value().contains("{item}")) {
            throw poll.required("url")
                    .error(
                            "every item would get the same value; put {item} or {items} in the url, or {item} in 'value'");
        }
        return poll.optional("rate")
                .map(e -> e.as(rate -> new Poll(bare.url(), headers, pointed.value(), Quantities.perSecond(rate))))
                .orElse(pointed);
    }
}
