package kakt.traces.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads down a table only until its rows have proved how it writes times and numbers. */
final class Survey implements Table.Visitor {
    private final Table table;
    private List<? extends TimeStyle> timeStyles = List.of();
    private @Nullable Doubt timeDoubt;
    private @Nullable DecimalMark mark;
    private @Nullable Doubt markDoubt;

    private record Doubt(long line, String cell) {}

    private Survey(Table table) {
        this.table = table;
    }

    static Survey of(Table table) {
        Survey survey = new Survey(table);
        table.forEach(survey);
        return survey;
    }

    @Override
    public boolean visit(long line, String time, String item, String value) {
        if (timeStyles.size() != 1) {
            noteTime(line, time);
        }
        if (mark == null) {
            noteValue(line, value);
        }
        return timeStyles.size() != 1 || mark == null;
    }

    private void noteTime(long line, String time) {
        if (timeStyles.isEmpty()) {
            boolean count = EpochUnit.isCount(time) && !CalendarTimes.isCompact(time);
            timeStyles = count ? List.of(EpochUnit.of(time)) : CalendarTimes.reading(time);
        } else {
            timeStyles = timeStyles.stream()
                    .filter(style -> style instanceof CalendarTimes calendar && calendar.reads(time))
                    .toList();
        }
        if (timeStyles.isEmpty()) {
            throw new CellException(TraceException.quote(time)
                    + " is not a time; write epoch milliseconds or 2013-10-08T14:03:07.120Z");
        }
        if (timeDoubt == null && differ(time)) {
            timeDoubt = new Doubt(line, time);
        }
    }

    private boolean differ(String time) {
        return timeStyles.stream().map(style -> style.epochMs(time)).distinct().count() > 1;
    }

    private void noteValue(long line, String value) {
        mark = DecimalMark.provenBy(value);
        // Only those who write decimal commas group by points, and they separate cells by semicolons.
        boolean doubtful = value.indexOf(',') >= 0 || table.separator() == ';';
        if (markDoubt == null && doubtful && DecimalMark.isAmbiguous(value)) {
            markDoubt = new Doubt(line, value);
        }
    }

    TimeStyle timeStyle() {
        if (timeStyles.isEmpty()) {
            throw new TraceException(table.file(), "the trace has no rows");
        }
        if (timeStyles.size() > 1 && timeDoubt != null) {
            throw ambiguous(timeDoubt, "could have the day or the month first; write dates as 2024-02-01");
        }
        return timeStyles.get(0);
    }

    DecimalMark decimalMark() {
        if (mark == null && markDoubt != null) {
            throw ambiguous(
                    markDoubt,
                    "could have decimals or thousands, and no other value tells; save the file with commas"
                            + " between cells, decimal points and no thousands separator");
        }
        return mark == null ? DecimalMark.POINT : mark;
    }

    private TraceException ambiguous(Doubt doubt, String cause) {
        return new TraceException(table.file(), doubt.line(), TraceException.quote(doubt.cell()) + " " + cause);
    }
}
