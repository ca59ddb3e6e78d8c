package kakt.server.http;

import java.net.http.HttpHeaders;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;

/** The header by which a peer asks to be left alone, as seconds or as a date. */
public final class RetryAfter {
    /** So that one absurd answer does not end the asking for good. */
    private static final double LONGEST_MILLIS = 24 * 3600 * 1000.0;

    private RetryAfter() {}

    /** Zero if there is none that can be read. */
    public static long millis(HttpHeaders headers, Instant now) {
        double millis = headers.firstValue("Retry-After")
                .map(text -> parse(text.strip(), now))
                .orElse(0.0);
        return (long) Math.max(0, Math.min(LONGEST_MILLIS, millis));
    }

    private static double parse(String text, Instant now) {
        if (text.matches("\\d+(\\.\\d+)?")) {
            return Double.parseDouble(text) * 1000;
        }
        try {
            return (double) Duration.between(now, ZonedDateTime.parse(text, DateTimeFormatter.RFC_1123_DATE_TIME))
                    .toMillis();
        } catch (DateTimeException e) {
            return 0;
        }
    }
}
