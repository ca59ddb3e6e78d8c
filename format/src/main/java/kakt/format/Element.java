package kakt.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import kakt.engine.query.Names;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A place in the file. Whatever goes wrong in reading it is reported with its line. */
record Element(Node node) {
    record Pair(Element key, Element value) {}

    int line() {
        return Document.line(node);
    }

    QueryFileException error(String cause) {
        return new QueryFileException(line(), cause);
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    boolean isEmpty() {
        return node instanceof ScalarNode scalar && scalar.getValue().isEmpty();
    }

    /** The scalar exactly as typed. */
    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw error("expected a single value here, not a " + (isList() ? "list" : "mapping"));
        }
        return scalar.getValue();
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
        if (!(node instanceof SequenceNode list)) {
            throw error("expected a list here, with '- ' before each entry");
        }
        return list.getValue().stream().map(Element::new).toList();
    }

    /** The pairs of a mapping in the file's order, then those merged in by {@code <<} that it does not override. */
    List<Pair> pairs() {
        if (isEmpty()) {
            return List.of();
        }
        if (!(node instanceof MappingNode mapping)) {
            throw error("expected 'key: value' pairs here");
        }
        Map<String, Pair> pairs = new LinkedHashMap<>();
        List<Element> merged = new ArrayList<>();
        for (NodeTuple tuple : mapping.getValue()) {
            Pair pair = new Pair(new Element(tuple.getKeyNode()), new Element(tuple.getValueNode()));
            if (tuple.getKeyNode().getTag().equals(Tag.MERGE)) {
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
