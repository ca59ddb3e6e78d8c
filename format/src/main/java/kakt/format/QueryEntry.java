package kakt.format;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import kakt.engine.query.Limits;
import kakt.engine.query.Query;
import org.jspecify.annotations.Nullable;

/** One entry under {@code queries}. */
final class QueryEntry {
    private static final List<String> KEYS = List.of("name", "items", "offset", "when", "clear", "for", "labels");

    private final Fields fields;

    QueryEntry(Element entry) {
        fields = new Fields(entry, "a query", KEYS);
    }

    Element name() {
        return fields.required("name");
    }

    List<Element> itemNames() {
        return fields.required("items").names();
    }

    /** Builds the query up key by key, so that each of its checks is blamed on the line that fails it. */
    Query read() {
        Draft draft = new Draft(
                name().name("query"), weights(), fields.required("when").as(When::parse));
        fields.required("items").checked(draft);
        fields.optional("offset").ifPresent(offset -> {
            draft.offset = offset.as(Quantities::number);
            offset.checked(draft);
        });
        fields.optional("clear").ifPresent(clear -> {
            draft.clear = clear.as(Quantities::number);
            clear.checked(draft);
        });
        fields.optional("for").ifPresent(length -> {
            draft.forMillis = length.as(Quantities::millis);
            length.checked(draft);
        });
        fields.optional("labels").ifPresent(labels -> draft.labels = labels.texts());
        return name().checked(draft);
    }

    private Map<String, BigDecimal> weights() {
        Element items = fields.required("items");
        if (items.parts().size() / (items.isMapping() ? 2 : 1) > Limits.MOST_ITEMS_OF_A_QUERY) {
            throw items.error("a query may have at most " + Limits.MOST_ITEMS_OF_A_QUERY + " items");
        }
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        if (items.isList()) {
            Map<String, Element> seen = new HashMap<>();
            for (Element item : items.list()) {
                weights.put(item.name("item"), BigDecimal.ONE);
                item.addOnceTo(seen, "item");
            }
        } else if (items.isMapping() || items.isEmpty()) {
            items.pairs().forEach(pair -> weights.put(pair.key().name("item"), weight(pair)));
        } else {
            throw items.error("items is a list such as [A, B], or weights such as {A: 100, B: -40}");
        }
        return weights;
    }

    private static BigDecimal weight(Element.Pair pair) {
        if (pair.value().isEmpty()) {
            throw pair.key()
                    .error("the item '" + pair.key().text()
                            + "' has no weight; write 'item: weight', with a space after the colon and no comma in"
                            + " the number");
        }
        return pair.value().as(Quantities::number);
    }

    private static final class Draft implements Supplier<Query> {
        private final String name;
        private final Map<String, BigDecimal> weights;
        private final When when;
        private BigDecimal offset = BigDecimal.ZERO;
        private @Nullable BigDecimal clear;
        private long forMillis;
        private Map<String, String> labels = Map.of();

        Draft(String name, Map<String, BigDecimal> weights, When when) {
            this.name = name;
            this.weights = weights;
            this.when = when;
        }

        @Override
        public Query get() {
            return new Query(name, weights, offset, when.aggregate(), when.condition(), clear, forMillis, labels);
        }
    }
}
