package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kakt.engine.alert.Alert;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;

/** How results read in a terminal. */
final class Text {
    private static final int BOUND_DIGITS = 9;

    private Text() {}

    /** A line for each of these keys of a JSON object. */
    static List<String> fields(JsonNode object, String... keys) {
        return table(Stream.of(keys)
                .map(key -> List.of(key + ":", object.path(key).asText()))
                .toList());
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    static String alert(Alert alert) {
        List<String> parts = new ArrayList<>();
        parts.add(String.format("%s  %-9s %s", Json.time(alert.time()), word(alert.state()), alert.query()));
        parts.add("(" + alert.when() + ")");
        if (alert.low() != null || alert.high() != null) {
            parts.add("value " + bounds(alert.low(), alert.high()));
        }
        boolean back = alert.state() == Alert.State.RECOVERED;
        if (!alert.staleSources().isEmpty()) {
            parts.add((back ? "back: " : "silent: ") + String.join(", ", alert.staleSources()));
        }
        if (!alert.missingItems().isEmpty()) {
            parts.add((back ? "now known: " : "no value: ") + String.join(", ", alert.missingItems()));
        }
        if (alert.reason() != null) {
            parts.add(alert.reason());
        }
        return String.join("  ", parts);
    }

    /** An exact value is shown whole. Bounds are rounded outward, so they stay true. */
    static String bounds(@Nullable BigDecimal low, @Nullable BigDecimal high) {
        if (low == null) {
            return high == null ? "unknown" : "at most " + rounded(high, RoundingMode.CEILING);
        }
        if (high == null) {
            return "at least " + rounded(low, RoundingMode.FLOOR);
        }
        return low.compareTo(high) == 0
                ? low.stripTrailingZeros().toPlainString()
                : rounded(low, RoundingMode.FLOOR) + " to " + rounded(high, RoundingMode.CEILING);
    }

    /** Lines up rows of equal length in columns. */
    static List<String> table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    /** A table under its headings, or nothing if it has no rows. */
    static List<String> optionalTable(List<String> headings, List<List<String>> rows) {
        return rows.isEmpty()
                ? List.of()
                : table(Stream.concat(Stream.of(headings), rows.stream()).toList());
    }

    private static String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            line.append(row.get(column))
                    .append(" ".repeat(widths[column] - row.get(column).length() + 2));
        }
        return line.toString().stripTrailing();
    }

    private static String rounded(BigDecimal bound, RoundingMode outward) {
        return bound.round(new MathContext(BOUND_DIGITS, outward))
                .stripTrailingZeros()
                .toPlainString();
    }
}
