package kakt.format;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kakt.engine.query.Hours;

/** A source's {@code hours}, such as {@code Mon-Fri 09:30-16:00 America/New_York}. */
final class OpeningHours {
    private static final Pattern WHOLE =
            Pattern.compile("([A-Za-z, -]*+)(\\d\\d?):(\\d\\d) ?- ?(\\d\\d?):(\\d\\d) ++(\\S++)");

    private OpeningHours() {}

    static Hours parse(String text) {
        Matcher whole = WHOLE.matcher(text.strip().replace('–', '-'));
        if (!whole.matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not days, times and a zone, such as 'Mon-Fri 09:30-16:00 America/New_York'");
        }
        boolean closesAtMidnight = whole.group(4).equals("24") && whole.group(5).equals("00");
        try {
            return new Hours(
                    days(whole.group(1)),
                    time(whole.group(2), whole.group(3)),
                    closesAtMidnight ? LocalTime.MIDNIGHT : time(whole.group(4), whole.group(5)),
                    ZoneId.of(whole.group(6)));
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("bad hours: " + e.getMessage(), e);
        }
    }

    private static LocalTime time(String hour, String minute) {
        return LocalTime.of(Integer.parseInt(hour), Integer.parseInt(minute));
    }

    private static Set<DayOfWeek> days(String text) {
        if (text.isBlank()) {
            return EnumSet.allOf(DayOfWeek.class);
        }
        Set<DayOfWeek> days = EnumSet.noneOf(DayOfWeek.class);
        for (String span : text.split(",", -1)) {
            String[] ends = span.split("-", 2);
            DayOfWeek last = day(ends[ends.length - 1].strip());
            for (DayOfWeek day = day(ends[0].strip()); day != last; day = day.plus(1)) {
                days.add(day);
            }
            days.add(last);
        }
        return days;
    }

    private static DayOfWeek day(String name) {
        return Arrays.stream(DayOfWeek.values())
                .filter(day -> name.length() >= 3 && day.name().startsWith(name.toUpperCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + name + "' is not a day such as Mon"));
    }
}
