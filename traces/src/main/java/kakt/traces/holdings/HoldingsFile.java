package kakt.traces.holdings;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kakt.traces.file.DecimalMark;
import kakt.traces.file.Sheet;
import kakt.traces.file.Sheet.Row;
import org.jspecify.annotations.Nullable;

/** Tells the holdings in a file from its titles, totals and footers. */
final class HoldingsFile {
    private static final Pattern TOTAL = Pattern.compile(
            "(?iu)(\\w+\\W)?((sub)?total(s|e|en)?|totaal|sum|(zwischen|gesamt)?summe|gesamt\\w*)(\\W+\\w+){0,2}\\W*");
    private static final Pattern SHORT = Pattern.compile("(?i)short|s");

    private final Sheet sheet;
    private final Map<Role, Integer> columns = new EnumMap<>(Role.class);
    private final DecimalMark mark;

    HoldingsFile(Path file, Map<Role, String> named, @Nullable DecimalMark givenMark) {
        sheet = Sheet.find(
                        file,
                        header -> column(Role.TICKER, header, named) >= 0 && column(Role.SHARES, header, named) >= 0)
                .orElseThrow(() -> new IllegalArgumentException(file
                        + ": no header has both a ticker and a number of shares, as Ticker,Shares has;"
                        + " name their columns with --ticker and --shares"));
        for (Role role : Role.values()) {
            columns.put(role, column(role, sheet.headings(), named));
            if (named.containsKey(role) && at(role) < 0) {
                throw new IllegalArgumentException(file + ": no column is headed '" + named.get(role) + "'");
            }
        }
        mark = sheet.decimalMark(amounts(), givenMark);
    }

    /** Each row that is left out, though it has a number or stands among the holdings, gets a note. */
    List<Holding> read(Consumer<String> notes) {
        long lastLine = sheet.rows().stream()
                .filter(this::hasAmount)
                .mapToLong(Row::line)
                .max()
                .orElse(0);
        List<Holding> holdings = new ArrayList<>();
        for (Row row : sheet.rows()) {
            if (row.text(0).startsWith("#") || isRemark(row)) {
                if (row.line() < lastLine && !row.text(0).startsWith("#")) {
                    notes.accept("line " + row.line() + ": left out, as it has no amount");
                }
            } else if (isTotal(row)) {
                notes.accept("line " + row.line() + ": left out, as it is a total");
            } else {
                holdings.add(holding(row));
            }
        }
        return holdings;
    }

    private Holding holding(Row row) {
        return new Holding(
                row.line(),
                ticker(row),
                row.text(at(Role.NAME)),
                row.text(at(Role.KIND)),
                signed(row, Role.SHARES),
                number(row, Role.PRICE),
                signed(row, Role.VALUE),
                Stream.of(code(row, Role.CURRENCY), row.currency(at(Role.PRICE)), row.currency(at(Role.VALUE)))
                        .filter(currency -> !currency.isEmpty())
                        .findFirst()
                        .orElse(""),
                code(row, Role.MARKET_CURRENCY),
                number(row, Role.RATE));
    }

    /** NA and NAN are tickers, so only dashes and N/A mean that there is none. */
    private String ticker(Row row) {
        String ticker = row.text(at(Role.TICKER));
        return ticker.matches("(?i)-*|n/a") ? "" : ticker;
    }

    /** GBp is a hundredth of GBP. */
    private String code(Row row, Role role) {
        return row.isGap(at(role))
                ? ""
                : row.text(at(role)).replace("GBp", "GBX").toUpperCase(Locale.ROOT);
    }

    private @Nullable BigDecimal signed(Row row, Role role) {
        BigDecimal amount = number(row, role);
        return amount != null && SHORT.matcher(row.text(at(Role.SIDE))).matches()
                ? amount.abs().negate()
                : amount;
    }

    private @Nullable BigDecimal number(Row row, Role role) {
        return sheet.number(row, at(role), mark);
    }

    /** A lone word beside shares that cannot be read is a faulty holding, which is to be refused. */
    private boolean isRemark(Row row) {
        return !hasAmount(row) && (row.isGap(at(Role.SHARES)) || !ticker(row).matches("[^\\s:]+"));
    }

    /** A spreadsheet's total may add up every column. SUM is also a ticker, and "Total" part of many a fund's name. */
    private boolean isTotal(Row row) {
        String ticker = ticker(row);
        if (ticker.isEmpty()) {
            return row.cells().stream().anyMatch(cell -> TOTAL.matcher(cell).matches());
        }
        boolean isShare = ticker.equals("SUM") && row.isNumber(at(Role.SHARES));
        return TOTAL.matcher(ticker).matches() && !(isShare && (at(Role.VALUE) < 0 || Appraisal.addsUp(holding(row))));
    }

    private boolean hasAmount(Row row) {
        return amounts().stream().anyMatch(row::isNumber);
    }

    private List<Integer> amounts() {
        return List.of(at(Role.PRICE), at(Role.VALUE), at(Role.SHARES));
    }

    private int at(Role role) {
        return columns.getOrDefault(role, -1);
    }

    private static int column(Role role, List<String> header, Map<Role, String> named) {
        String heading = named.get(role);
        return heading == null ? role.among(header) : header.indexOf(Sheet.heading(heading));
    }
}
