package kakt.traces.file;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Learns a file's decimal mark from the first number that proves it. */
final class MarkSurvey {
    private final Path file;
    private final char separator;
    private @Nullable DecimalMark mark;
    private @Nullable String doubtful;
    private long doubtfulLine;

    MarkSurvey(Path file, char separator, @Nullable DecimalMark given) {
        this.file = file;
        this.separator = separator;
        this.mark = given;
    }

    boolean isSettled() {
        return mark != null;
    }

    void note(long line, String value) {
        if (isSettled()) {
            return;
        }
        mark = DecimalMark.provenBy(value);
        // Only those who write decimal commas group by points, and they separate cells by semicolons.
        boolean mayMislead = value.indexOf(',') >= 0 || separator == ';';
        if (doubtful == null && mayMislead && DecimalMark.isAmbiguous(value)) {
            doubtful = value;
            doubtfulLine = line;
        }
    }

    DecimalMark result() {
        if (mark == null && doubtful != null) {
            throw new TraceException(
                    file,
                    doubtfulLine,
                    TraceException.quote(doubtful)
                            + " could have decimals or thousands, and no other value tells; say which with --decimal point or --decimal comma");
        }
        return mark == null ? DecimalMark.POINT : mark;
    }
}
