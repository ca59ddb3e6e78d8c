package kakt.format;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kakt.engine.query.Aggregate;
import kakt.engine.query.Aggregate.Kind;
import kakt.engine.query.Comparison;
import kakt.engine.query.Condition;

/** A query's {@code when}, such as {@code sum >= 1000} or {@code count(< 30) > 2}. */
record When(Aggregate aggregate, Condition condition) {
    private static final Pattern WHOLE = Pattern.compile("([A-Za-z]++)\\s*+(?:\\(([^()]*+)\\))?(.*)");
    private static final Pattern TEST = Pattern.compile("([<>=!]++)(.*)");

    static When parse(String text) {
        Matcher whole = WHOLE.matcher(text.strip().replace("≥", ">=").replace("≤", "<="));
        if (!whole.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a condition such as 'sum >= 1000'");
        }
        String name = whole.group(1).toLowerCase(Locale.ROOT);
        String argument = whole.group(2) == null ? "" : whole.group(2).strip();
        return new When(aggregate(name, argument), condition(whole.group(3).strip()));
    }

    private static Aggregate aggregate(String name, String argument) {
        if (name.equals("count")) {
            return new Aggregate(Kind.COUNT, argument.isEmpty() ? null : condition(argument));
        }
        String spelling = argument.isEmpty() ? name : name + "(" + argument.toLowerCase(Locale.ROOT) + ")";
        Kind kind = switch (spelling) {
            case "sum" -> Kind.SUM;
            case "abs(sum)" -> Kind.ABS_SUM;
            case "avg" -> Kind.AVG;
            case "min" -> Kind.MIN;
            case "max" -> Kind.MAX;
            default ->
                throw new IllegalArgumentException(
                        "unknown aggregate '" + spelling + "'; expected sum, abs(sum), avg, min, max or count(< 30)");
        };
        return new Aggregate(kind, null);
    }

    private static Condition condition(String text) {
        Matcher test = TEST.matcher(text);
        String symbol = test.matches() ? test.group(1) : text;
        Comparison comparison = Arrays.stream(Comparison.values())
                .filter(known -> known.symbol().equals(symbol))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "expected >=, >, <= or < and a number" + (text.isEmpty() ? "" : ", not '" + text + "'")));
        return new Condition(comparison, Quantities.number(test.group(2).strip()));
    }
}
