package kakt.traces.file;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user says of trace files that they cannot say for themselves. Null or empty leaves it to the file.
 *
 * @param zone of dates and times that are written without an offset
 * @param columns headings that stand in for a missing header, or in the place of the file's own
 * @param value the heading of the column that holds the values
 */
public record Hints(
        @Nullable DateOrder dates,
        @Nullable DecimalMark decimal,
        @Nullable CountUnit timeUnit,
        ZoneId zone,
        List<String> columns,
        @Nullable String value) {
    public static final Hints NONE = new Hints(null, null, null, ZoneOffset.UTC, List.of(), null);

    /** The order of day, month and year in a date of digits alone. */
    public enum DateOrder {
        DMY,
        MDY,
        YMD
    }
}
