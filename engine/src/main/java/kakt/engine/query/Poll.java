package kakt.engine.query;

import java.util.Map;

/**
 * How to ask a source for its values over HTTP. The URL and the headers may hold secrets.
 *
 * @param url with {@code {item}} for a request per item, or {@code {items}} for one request
 * @param value a JSON pointer into the reply, which may hold {@code {item}}; empty for the whole reply
 * @param requestsPerSecond the most that the source allows
 */
public record Poll(String url, Map<String, String> headers, String value, double requestsPerSecond) {
    public static final double DEFAULT_REQUESTS_PER_SECOND = 10;

    public Poll {
        headers = Map.copyOf(headers);
        if (!url.regionMatches(true, 0, "http://", 0, 7) && !url.regionMatches(true, 0, "https://", 0, 8)) {
            throw new IllegalArgumentException("a poll's url must start with http:// or https://");
        }
        if (!value.isEmpty() && !value.startsWith("/")) {
            throw new IllegalArgumentException("a poll's value is a JSON pointer, such as /" + value);
        }
        if (!(requestsPerSecond > 0) || Double.isInfinite(requestsPerSecond)) {
            throw new IllegalArgumentException("a poll's rate must be above zero");
        }
    }

    /** Whether one request can answer for several items. */
    public boolean batches() {
        return !url.contains("{item}");
    }

    @Override
    public String toString() {
        return "poll at " + requestsPerSecond + "/s";
    }
}
