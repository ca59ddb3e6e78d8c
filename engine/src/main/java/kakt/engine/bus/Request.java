package kakt.engine.bus;

import java.util.List;
import kakt.engine.query.Names;

/**
 * The paper's query: a user asks for the present values of some items.
 *
 * @param id is copied into the answer
 * @param maxAgeMillis how old a result that arrived before the request may be; with zero, none will do
 */
public record Request(long id, List<String> items, long maxAgeMillis) {
    public static final int MOST_ITEMS = 500;

    public Request {
        items = items.stream().distinct().toList();
        items.forEach(item -> Names.check("item", item));
        if (items.isEmpty() || items.size() > MOST_ITEMS) {
            throw new IllegalArgumentException("ask for at least one item, and at most " + MOST_ITEMS);
        }
        if (maxAgeMillis < 0) {
            throw new IllegalArgumentException("the maximum age must not be negative");
        }
    }
}
