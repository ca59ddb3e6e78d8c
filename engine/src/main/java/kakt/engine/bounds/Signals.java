package kakt.engine.bounds;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The signal of every item that a query names or a source holds. */
public final class Signals {
    private final Map<String, Signal> byName = new HashMap<>();

    public @Nullable Signal find(String item) {
        return byName.get(item);
    }

    public int size() {
        return byName.size();
    }

    public Signal named(String item) {
        return byName.computeIfAbsent(item, Signal::new);
    }

    public void dropIfUnused(Signal signal) {
        if (signal.readers().isEmpty() && signal.origin() == null && !signal.isFollowed()) {
            byName.remove(signal.name());
        }
    }
}
