package kakt.traces.file;

import java.util.regex.Pattern;
import kakt.engine.Decimal;
import org.jspecify.annotations.Nullable;

/** How one file writes its numbers. */
public enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.');

    private static final Pattern EITHER = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final String SPACERS = " '\u2019\u00a0\u202f";

    private final char mark;
    private final char grouping;
    private final Pattern grouped;

    DecimalMark(char mark, char grouping) {
        this.mark = mark;
        this.grouping = grouping;
        String spacer = "[" + grouping + SPACERS + "]";
        this.grouped = Pattern.compile(
                "[-+]?[1-9]\\d{0,2}(" + spacer + "\\d{2,3}){0,12}" + spacer + "\\d{3}([" + mark + "]\\d*)?");
    }

    /** Whether a cell such as {@code 1,234} is one number under each mark. */
    static boolean isAmbiguous(String cell) {
        return EITHER.matcher(cell).matches();
    }

    /** The mark that this cell proves, if it proves one. */
    static @Nullable DecimalMark provenBy(String cell) {
        int point = cell.lastIndexOf('.');
        int comma = cell.lastIndexOf(',');
        if (point == comma || isAmbiguous(cell)) {
            return null;
        }
        DecimalMark last = point > comma ? POINT : COMMA;
        boolean repeated = cell.indexOf(last.mark) != Math.max(point, comma);
        if (repeated) {
            return last == POINT ? COMMA : POINT;
        }
        return last;
    }

    Decimal parse(String cell) {
        String plain = isPlain(cell) ? cell : ungroup(cell);
        try {
            return Decimal.parse(plain.replace(mark, '.'));
        } catch (IllegalArgumentException e) {
            throw new CellException("bad value: " + e.getMessage());
        }
    }

    private boolean isPlain(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c == grouping || ((c < '+' || c > '9') && SPACERS.indexOf(c) >= 0)) {
                return false;
            }
        }
        return true;
    }

    private String ungroup(String cell) {
        if (!grouped.matcher(cell).matches()) {
            throw new CellException("the value " + TraceException.quote(cell)
                    + " is not a number in a file whose decimal mark is '" + mark + "'");
        }
        return cell.replaceAll("[" + grouping + SPACERS + "]", "");
    }
}
