package kakt.web.dashboard;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import kakt.engine.query.Query;
import org.jspecify.annotations.Nullable;

/** A query as the editor takes it. Maps are lists of pairs, since JavaScript reorders keys that look like numbers. */
public record Definition(
        String name,
        List<List<String>> items,
        String when,
        BigDecimal offset,
        @Nullable BigDecimal clear,
        long forMillis,
        List<List<String>> labels) {

    static Definition of(Query query) {
        return new Definition(
                query.name(),
                pairs(query.items(), BigDecimal::toPlainString),
                query.whenText(),
                query.offset(),
                query.clear(),
                query.forMillis(),
                pairs(query.labels(), Function.identity()));
    }

    public static <V> List<List<String>> pairs(Map<String, V> map, Function<V, String> text) {
        return map.entrySet().stream()
                .map(pair -> List.of(pair.getKey(), text.apply(pair.getValue())))
                .toList();
    }
}
