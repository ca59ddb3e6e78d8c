package kakt.traces.file;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Where a row keeps its time, item and value.
 *
 * @param date the column of the day when it stands apart from the time of day, or {@link #ABSENT}
 * @param width how many cells a row may fill
 */
record Columns(int date, int time, int item, int value, int width) {
    static final int ABSENT = -1;
    static final Columns UNNAMED = new Columns(ABSENT, 0, 1, 2, 3);

    // In each list an earlier set of names wins over a later one.
    private static final List<Set<String>> TIME = List.of(
            Set.of("time"),
            Set.of("timestamp", "datetime", "ts", "epoch", "unixtime", "timems", "timestampms", "epochms", "timeutc"),
            Set.of("date", "day", "t"));
    private static final List<Set<String>> ITEM = List.of(
            Set.of("item"),
            Set.of("symbol", "ticker", "sym", "instrument", "pair", "asset", "sensor", "sensorid", "metric", "series"),
            Set.of("name", "key"),
            Set.of("id"));
    private static final List<Set<String>> VALUE = List.of(
            Set.of("value"), Set.of("price", "last", "close", "mid", "rate", "reading", "measurement", "val", "px"));

    /**
     * The columns that a row names, or nothing if it is not a long trace's header.
     *
     * @throws IllegalArgumentException if two columns have an equal claim to one role
     */
    static Optional<Columns> named(List<String> row) {
        if (matches(row, TIME).isEmpty()
                || matches(row, ITEM).isEmpty()
                || matches(row, VALUE).isEmpty()) {
            return Optional.empty();
        }
        int time = only(row, TIME, "time");
        List<Integer> dates = matches(row, List.of(Set.of("date")));
        int date = dates.isEmpty() || dates.contains(time) ? ABSENT : dates.get(0);
        return Optional.of(new Columns(date, time, only(row, ITEM, "item"), only(row, VALUE, "value"), row.size()));
    }

    /** Why a row that looks like a header will not do, or nothing if it does not look like one. */
    static Optional<String> lack(List<String> row) {
        boolean time = !matches(row, TIME).isEmpty();
        boolean item = !matches(row, ITEM).isEmpty();
        boolean value = !matches(row, VALUE).isEmpty();
        if (time && !item && row.size() > 1) {
            return Optional.of("the header has no 'item' column. Files with a column per item, or for one symbol,"
                    + " are not supported: give one row per change, as time,item,value");
        }
        if (item && time != value) {
            return Optional.of("the header has no '" + (time ? "value" : "time") + "' column");
        }
        return Optional.empty();
    }

    private static int only(List<String> row, List<Set<String>> names, String role) {
        List<Integer> found = matches(row, names);
        if (found.size() > 1) {
            throw new IllegalArgumentException("both " + TraceException.quote(row.get(found.get(0))) + " and "
                    + TraceException.quote(row.get(found.get(1))) + " could be the " + role
                    + "; name only the right column '" + role + "'");
        }
        return found.get(0);
    }

    private static List<Integer> matches(List<String> row, List<Set<String>> ranks) {
        return ranks.stream()
                .map(names -> IntStream.range(0, row.size())
                        .filter(column -> names.contains(bare(row.get(column))))
                        .boxed()
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** A heading less its case, punctuation and bracketed unit: {@code Time (UTC)} is {@code time}. */
    private static String bare(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[(\\[][^)\\]]{0,20}[)\\]]|[^\\p{L}\\p{N}]", "");
    }
}
