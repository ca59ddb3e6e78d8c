package kakt.engine.query;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Set;

/**
 * When a source is expected to speak. If {@code closes} is not after {@code opens}, the hours run
 * into the next day; {@code days} names the days on which they open.
 */
public record Hours(Set<DayOfWeek> days, LocalTime opens, LocalTime closes, ZoneId zone) {
    public Hours {
        if (days.isEmpty()) {
            throw new IllegalArgumentException("hours need at least one day");
        }
        days = Set.copyOf(days);
    }

    /** The moment at which the given length of open time has passed since {@code fromMillis}. */
    public long afterOpenTime(long fromMillis, long lengthMillis) {
        long leftMillis = lengthMillis;
        LocalDate day =
                LocalDate.ofInstant(Instant.ofEpochMilli(fromMillis), zone).minusDays(1);
        for (; ; day = day.plusDays(1)) {
            long startMillis = Math.max(fromMillis, millis(day, opens));
            long endMillis = millis(closes.isAfter(opens) ? day : day.plusDays(1), closes);
            if (days.contains(day.getDayOfWeek()) && startMillis < endMillis) {
                if (leftMillis < endMillis - startMillis) {
                    return startMillis + leftMillis;
                }
                leftMillis -= endMillis - startMillis;
            }
        }
    }

    private long millis(LocalDate day, LocalTime time) {
        return day.atTime(time).atZone(zone).toInstant().toEpochMilli();
    }
}
