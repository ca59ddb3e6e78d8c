package kakt.traces.file;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A small table of any kind, held in memory, and read by the rules of a trace: separators, titles and numbers. */
public final class Sheet {
    private static final int MAX_ROWS = 200_000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?[.,]?\\d[\\d.,'\u2019\\h]*([eE][-+]?\\d{1,3})?");
    private static final Pattern CURRENCY = Pattern.compile("(?<!\\p{L})([A-Z]{0,2}\\p{Sc}|[A-Z]{3}(?!\\p{L}))");

    private final Path file;
    private final char separator;
    private final List<String> headings;
    private final List<Row> rows = new ArrayList<>();

    /** A row with something in it. A column that is absent, or holds a mark for no value, reads as empty. */
    public record Row(long line, List<String> cells) {
        public String text(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        public boolean isGap(int column) {
            return Cells.GAPS.contains(text(column)) || text(column).equals("--");
        }

        public boolean isNumber(int column) {
            return NUMBER.matcher(digits(column)).matches();
        }

        /** The sign or code of a currency that stands beside a number, or else nothing. */
        public String currency(int column) {
            Matcher currency = CURRENCY.matcher(text(column));
            return isNumber(column) && currency.find() ? currency.group() : "";
        }

        private String digits(int column) {
            return Amounts.bare(CURRENCY.matcher(text(column))
                    .replaceFirst("")
                    .replaceAll("\\h", " ")
                    .strip()
                    .replaceFirst("^([-(]) ", "$1")
                    .replace(" )", ")"));
        }
    }

    private Sheet(Path file, char separator, List<String> header, Csv below) {
        this.file = file;
        this.separator = separator;
        this.headings = headings(header);
        for (CsvRecord row = below.next(); row != null; row = below.next()) {
            if (rows.size() == MAX_ROWS) {
                throw new TraceException(file, "more than " + MAX_ROWS + " rows");
            }
            if (!row.getFields().equals(header)) {
                rows.add(new Row(
                        row.getStartingLineNumber(),
                        row.getFields().stream().map(String::strip).toList()));
            }
        }
    }

    /** The table under the first row near the top whose {@link #heading headings} pass the test. */
    public static Optional<Sheet> find(Path file, Predicate<List<String>> isHeader) {
        for (char separator : TableFinder.SEPARATORS) {
            try (Csv csv = new Csv(file, separator)) {
                CsvRecord row;
                for (int titles = 0; titles <= TableFinder.MAX_TITLE_ROWS && (row = csv.next()) != null; titles++) {
                    if (isHeader.test(headings(row.getFields()))) {
                        return Optional.of(new Sheet(file, separator, row.getFields(), csv));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** A heading without its case, spaces, punctuation or bracketed unit. */
    public static String heading(String cell) {
        return Headings.bare(cell);
    }

    public List<String> headings() {
        return headings;
    }

    public List<Row> rows() {
        return rows;
    }

    /** The mark given, or else the one that the numbers in these columns prove. */
    public DecimalMark decimalMark(List<Integer> columns, @Nullable DecimalMark given) {
        MarkSurvey survey = new MarkSurvey(file, separator, given);
        for (Row row : rows) {
            columns.stream().filter(row::isNumber).forEach(column -> survey.note(row.line(), row.digits(column)));
        }
        return survey.result();
    }

    /** Null for a gap. Anything else that is not a number is refused, as is a row wider than the header. */
    public @Nullable BigDecimal number(Row row, int column, DecimalMark mark) {
        if (row.cells().stream().skip(headings.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw fault(row, "the row has more cells than the header; quote a cell that holds the separator");
        }
        try {
            return row.isGap(column)
                    ? null
                    : mark.parse(row.isNumber(column) ? row.digits(column) : row.text(column))
                            .exact();
        } catch (CellException e) {
            throw fault(row, String.valueOf(e.getMessage()));
        }
    }

    public TraceException fault(Row row, String cause) {
        return new TraceException(file, row.line(), cause);
    }

    private static List<String> headings(List<String> cells) {
        return cells.stream().map(Sheet::heading).toList();
    }
}
