package kakt.engine.bus;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.bus.Cargo.SubQuery;

/** The items that a hub has sent for or is reading, and the hubs that wait for each, itself included. */
final class Underway {
    private static final class Entry {
        final long sentAtMillis;
        final Map<String, Set<Integer>> askers = new LinkedHashMap<>();
        long askedAtMillis;

        Entry(long sentAtMillis) {
            this.sentAtMillis = sentAtMillis;
        }
    }

    private final long timeoutMillis;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<Integer, Integer> awaited = new HashMap<>();

    Underway(long timeoutMillis) {
        this.timeoutMillis = timeoutMillis;
    }

    /** Returns whether the item has yet to be sent for. */
    boolean join(SubQuery query, long nowMillis) {
        boolean first = !entries.containsKey(query.item());
        Entry entry = entries.computeIfAbsent(query.item(), item -> new Entry(nowMillis));
        entry.askedAtMillis = nowMillis;
        Set<Integer> tags = entry.askers.computeIfAbsent(query.asker(), asker -> new LinkedHashSet<>());
        for (Integer tag : query.tags()) {
            if (tags.size() < SubQuery.MOST_TAGS && tags.add(tag)) {
                awaited.merge(tag, 1, Integer::sum);
            }
        }
        return first;
    }

    /** Ends the wait for an item, and returns who waited, each with the tags of its queries. */
    Map<String, Set<Integer>> end(String item) {
        Entry entry = entries.remove(item);
        if (entry == null) {
            return Map.of();
        }
        for (Set<Integer> tags : entry.askers.values()) {
            tags.forEach(tag -> awaited.computeIfPresent(tag, (key, count) -> count == 1 ? null : count - 1));
        }
        return entry.askers;
    }

    /** How many results for that query have yet to come here. */
    int awaited(Integer tag) {
        return awaited.getOrDefault(tag, 0);
    }

    long nextDeadlineMillis() {
        return entries.isEmpty() ? Long.MAX_VALUE : entries.values().iterator().next().sentAtMillis + timeoutMillis;
    }

    /** Takes sub-queries that went unanswered for lost, and returns those that somebody has asked for since. */
    List<SubQuery> expire(long nowMillis) {
        List<SubQuery> again = new ArrayList<>(0);
        while (nextDeadlineMillis() <= nowMillis) {
            Map.Entry<String, Entry> oldest = entries.entrySet().iterator().next();
            String item = oldest.getKey();
            boolean wanted = oldest.getValue().askedAtMillis + timeoutMillis > nowMillis;
            end(item).forEach((asker, tags) -> {
                if (wanted) {
                    again.add(new SubQuery(item, asker, List.copyOf(tags), Trail.NEW));
                }
            });
        }
        return again;
    }

    int size() {
        return entries.size();
    }
}
