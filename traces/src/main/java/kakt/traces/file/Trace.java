package kakt.traces.file;

import java.util.Collection;
import java.util.List;

/** A history of values that can be read any number of times. */
public interface Trace {
    /** Every item that has a row, each once. */
    List<String> items();

    /** Hands over every row, oldest first. Of one item's rows in one time stamp, the last is the newest. */
    void read(RowSink sink);

    /** Throws an {@link IllegalArgumentException} that names those of the items which have no row. */
    default void require(Collection<String> wanted) {
        MissingItems.refuse(wanted, items());
    }

    /** How many values it holds. */
    default long rows() {
        long[] rows = {0};
        read((timeMs, item, value) -> rows[0]++);
        return rows[0];
    }
}
