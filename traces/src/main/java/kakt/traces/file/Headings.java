package kakt.traces.file;

import static kakt.traces.file.Columns.ABSENT;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a header says of its columns. */
final class Headings {
    private static final String DAYS = "date day datum fecha data tradedate observationdate";

    // In each list an earlier group of names wins over a later one.
    private static final List<Set<String>> DATE = ranks(DAYS);
    private static final List<Set<String>> TIME = ranks(
            "time",
            "timestamp datetime ts epoch unix unixtime timems timestampms epochms timeutc opentime gmttime localtime"
                    + " zeit uhrzeit tijd heure hora",
            DAYS,
            "t");
    private static final List<Set<String>> ITEM = ranks(
            "item",
            "symbol ticker sym instrument pair asset stock sensor sensorid meter meterid device metric series",
            "name key",
            "id");
    private static final List<Set<String>> VALUE = ranks(
            "value",
            "price last close closelast lastprice closeprice mid rate reading measurement val px"
                    + " laatste slot zuletzt schluss kurs wert dernier último cierre",
            "adjclose");

    private static final Pattern NO_PART_OF_A_NAME = Pattern.compile("[(\\[][^)\\]]{0,20}[)\\]]|[^\\p{L}\\p{N}]");
    private static final Pattern TICKER = Pattern.compile("[A-Z]{1,3}");
    private static final int MANY_COLUMNS = 9;

    private final List<String> written;
    private final List<String> bare;

    Headings(List<String> row) {
        written = row.stream().map(String::strip).toList();
        bare = IntStream.range(0, row.size())
                .mapToObj(column -> isTicker(column) ? "" : bare(written.get(column)))
                .toList();
    }

    boolean nameATime() {
        return written.size() > 1 && (!matches(TIME).isEmpty() || written.get(0).isEmpty());
    }

    boolean nameEveryRole() {
        return !matches(TIME).isEmpty()
                && !matches(ITEM).isEmpty()
                && !matches(VALUE).isEmpty();
    }

    /** The column that has a date or a whole time. A data frame's index has no heading and comes first. */
    int dayOrTime() {
        List<Integer> found = matches(DATE).isEmpty() ? matches(TIME) : matches(DATE);
        return found.isEmpty() ? 0 : found.get(0);
    }

    /**
     * Gives each column its role.
     *
     * @param oneItem whether the user named the file's item
     * @param valueHeading the column of values, if the user chose one
     */
    Columns columns(boolean oneItem, @Nullable String valueHeading) {
        int time = matches(TIME).isEmpty() ? 0 : only(matches(TIME), "time", "rename the columns with --columns");
        int date = dayOrTime() == time ? ABSENT : dayOrTime();
        int item = matches(ITEM).isEmpty() ? ABSENT : only(matches(ITEM), "item", "rename the columns with --columns");
        List<Integer> rest = IntStream.range(0, written.size())
                .filter(column -> column != time && column != date && column != item)
                .filter(column -> !written.get(column).isEmpty())
                .boxed()
                .toList();
        if (rest.isEmpty()) {
            throw new CellException("the header has no column of values");
        }
        if (item != ABSENT || oneItem) {
            return new Columns(date, time, item, List.of(value(rest, valueHeading)), written);
        }
        if (valueHeading != null || !matches(VALUE).isEmpty()) {
            throw new CellException("the header has no 'item' column. If the file holds one item, name it, as in"
                    + " AAPL=file.csv; if a column has the items, say which with --columns time,item,value");
        }
        requireDistinct(rest);
        return new Columns(date, time, ABSENT, rest, written);
    }

    private int value(List<Integer> candidates, @Nullable String heading) {
        String choice = "choose with --value, from "
                + TraceException.quote(
                        String.join(", ", candidates.stream().map(written::get).toList()));
        if (heading != null) {
            return candidates.stream()
                    .filter(column -> written.get(column).equalsIgnoreCase(heading))
                    .findFirst()
                    .or(() -> candidates.stream()
                            .filter(column -> bare.get(column).equals(bare(heading)))
                            .findFirst())
                    .orElseThrow(() -> new CellException("there is no column '" + heading + "'; " + choice));
        }
        return only(matches(VALUE).isEmpty() ? candidates : matches(VALUE), "value", choice);
    }

    private void requireDistinct(List<Integer> columns) {
        Set<String> seen = new HashSet<>();
        for (int column : columns) {
            if (!seen.add(written.get(column))) {
                throw new CellException("two columns are headed " + TraceException.quote(written.get(column))
                        + "; rename them with --columns");
            }
        }
    }

    private int only(List<Integer> found, String role, String remedy) {
        if (found.size() > 1) {
            throw new CellException("both " + TraceException.quote(written.get(found.get(0))) + " and "
                    + TraceException.quote(written.get(found.get(1))) + " could be the " + role + "; " + remedy);
        }
        return found.get(0);
    }

    private List<Integer> matches(List<Set<String>> ranks) {
        return ranks.stream()
                .map(names -> IntStream.range(0, bare.size())
                        .filter(column -> names.contains(bare.get(column)))
                        .boxed()
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Among many columns, {@code KEY}, {@code DAY} and {@code TS} are companies. */
    private boolean isTicker(int column) {
        return column > 0
                && written.size() >= MANY_COLUMNS
                && TICKER.matcher(written.get(column)).matches();
    }

    /** A heading less its case, punctuation and bracketed unit: {@code Time (UTC)} is {@code time}. */
    static String bare(String heading) {
        return NO_PART_OF_A_NAME.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static List<Set<String>> ranks(String... groups) {
        return Arrays.stream(groups).map(names -> Set.of(names.split(" "))).toList();
    }
}
