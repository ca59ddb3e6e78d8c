package kakt.engine.bus;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one end of a {@link Request}.
 *
 * @param readings in the order asked; after a time-out, those that did come
 */
public record Answer(
        long id, List<Reading> readings, @Nullable Failure failure) {
    /** Why readings are missing; the reason is for the user. */
    public record Failure(Kind kind, String reason) {}

    public enum Kind {
        /** No hub holds an item, or no route leads there. */
        UNKNOWN,
        /** Too many requests are waiting. */
        BUSY,
        TIMED_OUT
    }

    public static Answer refusal(long id, Kind kind, String reason) {
        return new Answer(id, List.of(), new Failure(kind, reason));
    }
}
