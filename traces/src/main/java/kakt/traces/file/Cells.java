package kakt.traces.file;

import static kakt.traces.file.Columns.ABSENT;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over a table's values, each with its time and item, all still text. */
final class Cells implements AutoCloseable {
    /** How exports mark a time at which a column has no value. */
    static final Set<String> GAPS = Set.of("", "null", "NULL", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "-", ".");

    private static final int SHORTEST_WHOLE_TIME = 10;

    private final Table table;
    private final Columns columns;
    private final Csv csv;
    private @Nullable CsvRecord row;
    private int nextValue;
    private String time = "";
    private String item = "";
    private String value = "";

    Cells(Table table) {
        this.table = table;
        this.columns = table.columns();
        this.csv = new Csv(table.file(), table.separator());
    }

    /** Moves to the next value, if there is one. */
    boolean next() {
        while (true) {
            if (row == null || nextValue == columns.values().size()) {
                row = nextRow();
                if (row == null) {
                    return false;
                }
                nextValue = 0;
                requireWidth(row);
                time = time(row);
            }
            if (read(row, columns.values().get(nextValue++))) {
                return true;
            }
        }
    }

    String time() {
        return time;
    }

    String item() {
        return item;
    }

    String value() {
        return value;
    }

    long line() {
        return row == null ? table.firstLine() : row.getStartingLineNumber();
    }

    TraceException blame(CellException fault) {
        return new TraceException(table.file(), line(), String.valueOf(fault.getMessage()));
    }

    @Override
    public void close() {
        csv.close();
    }

    private boolean read(CsvRecord from, int column) {
        if (columns.item() != ABSENT) {
            item = required(from, columns.item(), "item");
            value = Amounts.bare(required(from, column, "value"));
            return true;
        }
        item = columns.headings().get(column);
        value = Amounts.bare(cell(from, column));
        return !GAPS.contains(value);
    }

    private @Nullable CsvRecord nextRow() {
        CsvRecord next = csv.next();
        while (next != null && (next.getStartingLineNumber() < table.firstLine() || isNoData(next))) {
            next = csv.next();
        }
        return next;
    }

    /** Comments, and the header again where files were joined. */
    private boolean isNoData(CsvRecord candidate) {
        String first = candidate.getField(0);
        if (first.startsWith("#")
                && (columns.item() != 0
                        || candidate.getFieldCount() < columns.headings().size())) {
            return true;
        }
        return first.equals(table.header().get(0)) && candidate.getFields().equals(table.header());
    }

    private String time(CsvRecord from) {
        String cell = required(from, columns.time(), "time");
        if (columns.date() == ABSENT) {
            return cell;
        }
        if (cell.indexOf(':') == 1 || cell.indexOf(':') == 2) {
            return required(from, columns.date(), "date") + " " + cell;
        }
        if (cell.length() < SHORTEST_WHOLE_TIME) {
            throw new CellException(TraceException.quote(cell) + " is not a time of day such as 14:03:07");
        }
        return cell;
    }

    private void requireWidth(CsvRecord from) {
        int width = columns.headings().size();
        for (int column = width; column < from.getFieldCount(); column++) {
            if (!from.getField(column).isBlank()) {
                throw new CellException("the row has " + from.getFieldCount() + " cells where " + width
                        + " are expected; quote a cell that holds the separator");
            }
        }
    }

    private static String required(CsvRecord from, int column, String role) {
        String cell = cell(from, column);
        if (cell.isEmpty()) {
            throw new CellException("the row has no " + role);
        }
        return cell;
    }

    private static String cell(CsvRecord from, int column) {
        return column < from.getFieldCount() ? from.getField(column).strip() : "";
    }
}
