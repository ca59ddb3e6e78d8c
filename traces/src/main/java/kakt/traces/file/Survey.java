package kakt.traces.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads down a table only until its rows have proved how it writes times and numbers. */
final class Survey {
    private final Table table;
    private final Hints hints;
    private List<? extends TimeStyle> timeStyles = List.of();
    private @Nullable Doubt timeDoubt;
    private final MarkSurvey mark;

    private record Doubt(long line, String cell) {}

    private Survey(Table table, Hints hints) {
        this.table = table;
        this.hints = hints;
        this.mark = new MarkSurvey(table.file(), table.separator(), hints.decimal());
    }

    static Survey of(Table table, Hints hints) {
        Survey survey = new Survey(table, hints);
        Cells cells = new Cells(table);
        try (cells) {
            while ((survey.timeStyles.size() != 1 || !survey.mark.isSettled()) && cells.next()) {
                survey.note(cells);
            }
        } catch (CellException e) {
            throw cells.blame(e);
        }
        return survey;
    }

    private void note(Cells cells) {
        if (timeStyles.size() != 1) {
            noteTime(cells.line(), cells.time());
        }
        mark.note(cells.line(), cells.value());
    }

    private void noteTime(long line, String time) {
        if (timeStyles.isEmpty()) {
            timeStyles = stylesOf(time);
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

    private List<? extends TimeStyle> stylesOf(String firstTime) {
        if (hints.timeUnit() != null && EpochUnit.isCount(firstTime)) {
            return List.of(EpochUnit.given(hints.timeUnit()));
        }
        if (!EpochUnit.isCount(firstTime) || CalendarTimes.isCompact(firstTime)) {
            return CalendarTimes.reading(firstTime, hints);
        }
        EpochUnit unit = EpochUnit.of(firstTime);
        String heading = table.columns().headings().get(table.columns().time());
        if (unit == EpochUnit.COUNTER && heading.equalsIgnoreCase("date")) {
            throw new CellException("the date " + TraceException.quote(firstTime)
                    + " is a bare number; if it counts a spreadsheet's days, say so with --time-unit days");
        }
        return List.of(unit);
    }

    private boolean differ(String time) {
        return timeStyles.stream().map(style -> style.epochMs(time)).distinct().count() > 1;
    }

    TimeStyle timeStyle() {
        if (timeStyles.isEmpty()) {
            throw new TraceException(table.file(), "the trace has no rows");
        }
        if (timeStyles.size() > 1 && timeDoubt != null) {
            throw ambiguous(timeDoubt, "could have the day or the month first; say which with --dates dmy, mdy or ymd");
        }
        return timeStyles.get(0);
    }

    DecimalMark decimalMark() {
        return mark.result();
    }

    private TraceException ambiguous(Doubt doubt, String cause) {
        return new TraceException(table.file(), doubt.line(), TraceException.quote(doubt.cell()) + " " + cause);
    }
}
