package kakt.traces.file;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Finds a file's separator and its header, which may stand under a title. */
final class TableFinder {
    static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    static final int MAX_TITLE_ROWS = 50;
    private static final List<String> USUAL_HEADINGS = List.of("time", "item", "value");

    private final Path file;
    private final boolean oneItem;
    private final Hints hints;
    private final Map<Character, List<CsvRecord>> tops = new LinkedHashMap<>();

    /** A row near the top of the file, as one separator splits it. */
    private record Place(
            char separator, CsvRecord row, @Nullable CsvRecord below) {}

    TableFinder(Path file, boolean oneItem, Hints hints) {
        this.file = file;
        this.oneItem = oneItem;
        this.hints = hints;
    }

    Table find() {
        for (char separator : SEPARATORS) {
            tops.put(separator, top(separator));
        }
        if (!hints.columns().isEmpty()) {
            return withGivenHeadings();
        }
        return first((place, headings) -> headings.nameEveryRole() || (headings.nameATime() && standsOnData(place)))
                .map(place -> table(place, place.row().getFields(), true))
                .orElseGet(this::withoutHeader);
    }

    private Table withGivenHeadings() {
        Headings given = new Headings(hints.columns());
        if (!given.nameATime()) {
            throw new TraceException(file, "--columns must name a 'time' and at least one more column");
        }
        return first((place, own) -> isData(place.row(), given))
                .map(place -> table(place, hints.columns(), false))
                .orElseThrow(() -> new TraceException(file, "no row has a time where --columns puts it"));
    }

    /** An item that looks like a number could as well be a wide file's first value, so it needs a header. */
    private Table withoutHeader() {
        return first((place, own) -> isData(place.row(), new Headings(USUAL_HEADINGS)))
                .filter(place -> place.row().getFieldCount() == USUAL_HEADINGS.size())
                .filter(place -> place.row().getField(1).codePoints().anyMatch(Character::isLetter))
                .filter(place -> place.row().getField(2).strip().matches("[-+]?[\\d.].*"))
                .filter(place -> place.row().equals(topOf(place).get(0)))
                .map(place -> table(place, USUAL_HEADINGS, false))
                .orElseThrow(() -> new TraceException(
                        file,
                        1,
                        "expected a CSV header such as time,item,value; or name the columns, as in"
                                + " --columns time,open,high,low,close,volume"));
    }

    private List<CsvRecord> topOf(Place place) {
        return tops.getOrDefault(place.separator(), List.of());
    }

    private Table table(Place place, List<String> headings, boolean isHeader) {
        long line = place.row().getStartingLineNumber();
        try {
            Columns columns = withoutRemarks(new Headings(headings).columns(oneItem, hints.value()), place);
            return new Table(file, place.separator(), columns, isHeader ? line + 1 : line, headings);
        } catch (CellException e) {
            throw new TraceException(file, line, String.valueOf(e.getMessage()));
        }
    }

    /** Beside several columns of numbers, one of words is no item. Beside just one, it may well name the items. */
    private Columns withoutRemarks(Columns columns, Place header) {
        List<Integer> numbers = columns.values().stream()
                .filter(column -> !holdsWords(header, column))
                .toList();
        return numbers.size() < 2
                ? columns
                : new Columns(columns.date(), columns.time(), columns.item(), numbers, columns.headings());
    }

    private boolean holdsWords(Place header, int column) {
        List<String> cells = topOf(header).stream()
                .filter(row -> row.getStartingLineNumber() > header.row().getStartingLineNumber())
                .map(row -> column < row.getFieldCount() ? row.getField(column).strip() : "")
                .filter(cell -> !Cells.GAPS.contains(cell))
                .toList();
        return !cells.isEmpty() && cells.stream().allMatch(cell -> Character.isLetter(cell.charAt(0)));
    }

    private Optional<Place> first(BiPredicate<Place, Headings> test) {
        for (Map.Entry<Character, List<CsvRecord>> top : tops.entrySet()) {
            List<CsvRecord> rows = top.getValue();
            for (int at = 0; at < rows.size(); at++) {
                Place place = new Place(top.getKey(), rows.get(at), at + 1 < rows.size() ? rows.get(at + 1) : null);
                if (test.test(place, new Headings(place.row().getFields()))) {
                    return Optional.of(place);
                }
            }
        }
        return Optional.empty();
    }

    /** Tells a header from a title such as {@code Date,2024-01-02}, and from a row of data with no time. */
    private static boolean standsOnData(Place place) {
        Headings headings = new Headings(place.row().getFields());
        return place.below() != null && isData(place.below(), headings) && !isData(place.row(), headings);
    }

    private static boolean isData(CsvRecord row, Headings headings) {
        int column = headings.dayOrTime();
        if (row.getFieldCount() < 2 || column >= row.getFieldCount()) {
            return false;
        }
        String time = row.getField(column).strip();
        return EpochUnit.isCount(time)
                || !CalendarTimes.reading(time, Hints.NONE).isEmpty();
    }

    private List<CsvRecord> top(char separator) {
        List<CsvRecord> rows = new ArrayList<>();
        try (Csv csv = new Csv(file, separator)) {
            for (CsvRecord row; rows.size() <= MAX_TITLE_ROWS && (row = csv.next()) != null; ) {
                rows.add(row);
            }
        }
        return rows;
    }
}
