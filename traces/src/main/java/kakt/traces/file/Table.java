package kakt.traces.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;

/**
 * A trace file as cells of text: its separator, its header, and the rows below that.
 *
 * @param headerLine the header's line, or 0 if the file has none
 */
record Table(Path file, char separator, Columns columns, long headerLine, List<String> header) {
    private static final char[] SEPARATORS = {',', ';', '\t', '|'};
    private static final int MAX_TITLE_ROWS = 50;
    private static final int BUFFER_BYTES = 1 << 16;

    /** Takes one row's cells. A {@link CellException} from it is reported with the row's line. */
    @FunctionalInterface
    interface Visitor {
        /** Returns whether to go on. */
        boolean visit(long line, String time, String item, String value);
    }

    static Table find(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new TraceException(file, Files.exists(file) ? "not a regular file" : "no such file");
        }
        for (char separator : SEPARATORS) {
            for (CsvRecord row : top(file, separator)) {
                Optional<Columns> columns = columnsOf(file, row);
                if (columns.isPresent()) {
                    return new Table(file, separator, columns.get(), row.getStartingLineNumber(), row.getFields());
                }
            }
        }
        return withoutHeader(file);
    }

    private static Table withoutHeader(Path file) {
        for (char separator : SEPARATORS) {
            List<CsvRecord> top = top(file, separator);
            for (CsvRecord row : top) {
                Optional<String> lack = Columns.lack(row.getFields());
                if (lack.isPresent()) {
                    throw new TraceException(file, row.getStartingLineNumber(), lack.get());
                }
            }
            if (!top.isEmpty() && isUnnamedRow(top.get(0))) {
                return new Table(file, separator, Columns.UNNAMED, 0, List.of());
            }
        }
        throw new TraceException(file, 1, "expected a CSV header with the columns time, item and value");
    }

    /** An item that looks like a number could as well be a wide file's first value, so it needs a header. */
    private static boolean isUnnamedRow(CsvRecord row) {
        return row.getFieldCount() == 3
                && row.getField(0).strip().matches("-?\\d.*")
                && row.getField(1).codePoints().anyMatch(Character::isLetter)
                && row.getField(2).strip().matches("[-+]?[\\d.].*");
    }

    private static Optional<Columns> columnsOf(Path file, CsvRecord row) {
        try {
            return Columns.named(row.getFields());
        } catch (IllegalArgumentException e) {
            throw new TraceException(file, row.getStartingLineNumber(), String.valueOf(e.getMessage()));
        }
    }

    private static List<CsvRecord> top(Path file, char separator) {
        List<CsvRecord> rows = new ArrayList<>();
        scan(file, separator, row -> rows.add(row) && rows.size() <= MAX_TITLE_ROWS);
        return rows;
    }

    void forEach(Visitor visitor) {
        scan(file, separator, row -> row.getStartingLineNumber() <= headerLine || isNoData(row) || visit(row, visitor));
    }

    private boolean visit(CsvRecord row, Visitor visitor) {
        long line = row.getStartingLineNumber();
        try {
            requireNoSpill(row);
            return visitor.visit(
                    line, time(row), cell(row, columns.item(), "item"), cell(row, columns.value(), "value"));
        } catch (CellException e) {
            throw new TraceException(file, line, String.valueOf(e.getMessage()));
        }
    }

    private String time(CsvRecord row) {
        String time = cell(row, columns.time(), "time");
        boolean timeOfDayOnly = columns.date() != Columns.ABSENT && (time.indexOf(':') == 1 || time.indexOf(':') == 2);
        if (timeOfDayOnly) {
            return cell(row, columns.date(), "date") + " " + time;
        }
        if (columns.date() != Columns.ABSENT && time.length() < 10) {
            throw new CellException(TraceException.quote(time) + " is not a time of day such as 14:03:07");
        }
        return time;
    }

    private static String cell(CsvRecord row, int column, String role) {
        String cell = column < row.getFieldCount() ? row.getField(column).strip() : "";
        if (cell.isEmpty()) {
            throw new CellException("the row has no " + role);
        }
        return cell;
    }

    private void requireNoSpill(CsvRecord row) {
        for (int column = columns.width(); column < row.getFieldCount(); column++) {
            if (!row.getField(column).isBlank()) {
                throw new CellException("the row has " + row.getFieldCount() + " cells where " + columns.width()
                        + " are expected; quote a cell that holds the separator");
            }
        }
    }

    /** Empty rows, comments, and the header again where files were joined. */
    private boolean isNoData(CsvRecord row) {
        String first = row.getField(0);
        if (first.isBlank()) {
            return row.getFields().stream().allMatch(String::isBlank);
        }
        if (first.charAt(0) == '#' && row.getFieldCount() < columns.width()) {
            return true;
        }
        return !header.isEmpty()
                && first.equals(header.get(0))
                && row.getFields().equals(header);
    }

    private static void scan(Path file, char separator, Predicate<CsvRecord> goOn) {
        try (InputStream bytes = open(file);
                CsvReader<CsvRecord> rows = CsvReader.builder()
                        .fieldSeparator(separator)
                        .detectBomHeader(true)
                        .allowExtraFields(true)
                        .allowMissingFields(true)
                        .allowExtraCharsAfterClosingQuote(true)
                        .ofCsvRecord(bytes)) {
            for (CsvRecord row : rows) {
                if (!goOn.test(row)) {
                    return;
                }
            }
        } catch (IOException | UncheckedIOException | CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new TraceException(file, "cannot be read as CSV: " + cause.getMessage());
        }
    }

    private static InputStream open(Path file) throws IOException {
        InputStream bytes = Files.newInputStream(file);
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            return bytes;
        }
        try {
            return new GZIPInputStream(bytes, BUFFER_BYTES);
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }
}
