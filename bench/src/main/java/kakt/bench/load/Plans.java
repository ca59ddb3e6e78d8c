package kakt.bench.load;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.bench.sums.Book;
import kakt.engine.query.Comparison;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;
import kakt.format.Json;

/** A book as Kakt is given it. Each item is a source of its own, so no moves cancel before they are sent. */
public final class Plans {
    private Plans() {}

    public static Plan of(Book book) {
        return new Plan(
                book.sums().stream().map(sum -> query(book, sum)).toList(),
                book.items().stream()
                        .map(item -> SourceSpec.of(item, List.of(item)))
                        .toList());
    }

    /** The same as a query file. */
    public static String file(Book book) {
        Plan plan = of(book);
        return Json.write(Map.of(
                "queries",
                plan.queries().stream()
                        .map(query -> Map.of("name", query.name(), "items", query.items(), "when", query.whenText()))
                        .toList(),
                "sources",
                plan.sources().stream()
                        .map(source -> Map.of("name", source.name(), "items", source.items()))
                        .toList()));
    }

    /** The threshold is half a millionth above the limit, where no sum can tie with it. */
    public static Query query(Book book, Book.Sum sum) {
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        sum.terms().forEach(term -> weights.put(book.items().get(term.item()), BigDecimal.valueOf(term.weight())));
        BigDecimal threshold =
                BigDecimal.valueOf(sum.limit(), Book.DECIMALS).add(BigDecimal.valueOf(5, Book.DECIMALS + 1));
        return Query.sum(sum.name(), weights, Comparison.AT_LEAST, threshold);
    }
}
