package kakt.traces.file;

/**
 * The minute of the last time that was read in full. In a dense trace most times differ from it only in their seconds,
 * and reading those alone is several times faster.
 *
 * @param before the text up to the seconds
 * @param after the text after the seconds and their fraction, such as an offset
 */
record Minute(String before, String after, long startMs) {
    static final long ELSEWHERE = Long.MIN_VALUE;

    private static final int MOST_FRACTION_DIGITS = 9;

    /** The time, or {@link #ELSEWHERE} if the text is not one of this minute, spelled the same way. */
    long epochMs(String text) {
        int from = before.length();
        int to = text.length() - after.length();
        if (to - from < 2
                || to - from > 3 + MOST_FRACTION_DIGITS
                || !text.startsWith(before)
                || !text.endsWith(after)) {
            return ELSEWHERE;
        }
        if (text.charAt(from) > '5' || (to - from > 2 && (to - from == 3 || text.charAt(from + 2) != '.'))) {
            return ELSEWHERE;
        }
        long millis = 0;
        for (int at = from, unit = 10_000; at < to; at += at == from + 1 ? 2 : 1, unit /= 10) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return ELSEWHERE;
            }
            millis += (long) digit * unit;
        }
        return startMs + millis;
    }
}
