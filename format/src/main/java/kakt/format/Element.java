package kakt.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import kakt.engine.query.Names;

/**
 * A place in the file. Whatever goes wrong in reading it is reported with its line.
 *
 * @param parts a list's elements, or a mapping's keys and values in turn
 */
record Element(int line, Shape shape, String scalar, List<Element> parts) {
    enum Shape {
        TEXT,
        MERGE_KEY,
        LIST,
        MAPPING
    }

    record Pair(Element key, Element value) {}

    /** How many levels lie below it. */
    int height() {
        return 1 + parts.stream().mapToInt(Element::height).max().orElse(-1);
    }

    QueryFileException error(String cause) {
        return new QueryFileException(line(), cause);
    }

    boolean isMapping() {
        return shape == Shape.MAPPING;
    }

    boolean isList() {
        return shape == Shape.LIST;
    }

    boolean isEmpty() {
        return shape == Shape.TEXT && scalar.isEmpty();
    }

    /** The scalar exactly as typed. */
    String text() {
        if (isList() || isMapping()) {
            throw error("expected a single value here, not a " + (isList() ? "list" : "mapping"));
        }
        return scalar;
    }

    <T> T as(Function<String, T> parser) {
        if (isEmpty()) {
            throw error("a value is missing");
        }
        String text = text();
        return checked(() -> parser.apply(text));
    }

    /** Builds something whose own checks, if they fail, are blamed on this line. */
    <T> T checked(Supplier<T> builder) {
        try {
            return builder.get();
        } catch (QueryFileException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /** The elements of a list; a key with nothing after it is an empty one. */
    List<Element> list() {
        if (isEmpty()) {
            return List.of();
        }
        if (!isList()) {
            throw error("expected a list here, with '- ' before each entry");
        }
        return parts;
    }

    /** The pairs of a mapping in the file's order, then those merged in by {@code <<} that it does not override. */
    List<Pair> pairs() {
        if (isEmpty()) {
            return List.of();
        }
        if (!isMapping()) {
            throw error("expected 'key: value' pairs here");
        }
        Map<String, Pair> pairs = new LinkedHashMap<>();
        List<Element> merged = new ArrayList<>();
        for (int key = 0; key < parts.size(); key += 2) {
            Pair pair = new Pair(parts.get(key), parts.get(key + 1));
            if (pair.key().shape() == Shape.MERGE_KEY) {
                merged.addAll(pair.value().isList() ? pair.value().list() : List.of(pair.value()));
            } else {
                putOnce(pairs, pair);
            }
        }
        merged.forEach(base ->
                base.pairs().forEach(pair -> pairs.putIfAbsent(pair.key().text(), pair)));
        return List.copyOf(pairs.values());
    }

    private static void putOnce(Map<String, Pair> pairs, Pair pair) {
        Pair first = pairs.putIfAbsent(pair.key().text(), pair);
        if (first != null) {
            throw pair.key().repeats(first.key(), "key");
        }
    }

    /** The elements of a list, or the keys of a mapping. */
    List<Element> names() {
        return isMapping() ? pairs().stream().map(Pair::key).toList() : list();
    }

    /** A mapping of text to text. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        pairs().forEach(pair -> texts.put(pair.key().text(), pair.value().text()));
        return texts;
    }

    /** The name of a query, a source or an item. */
    String name(String role) {
        return checked(() -> Names.check(role, text()));
    }

    void addOnceTo(Map<String, Element> seen, String what) {
        Element first = seen.putIfAbsent(text(), this);
        if (first != null) {
            throw repeats(first, what);
        }
    }

    private QueryFileException repeats(Element first, String what) {
        return error("the " + what + " '" + text() + "' is repeated; it is also on line " + first.line());
    }
}
