package kakt.engine.notify;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link Switchboard} has changed. Commit it whole. In each map an empty value removes the entry. */
public record Routed(
        Map<String, Optional<Receiver>> receivers,
        Map<String, Optional<Silence>> silences,
        Map<String, Optional<Incident>> incidents,
        List<Notice> notices) {
    Routed() {
        this(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>());
    }

    public boolean isEmpty() {
        return receivers.isEmpty() && silences.isEmpty() && incidents.isEmpty() && notices.isEmpty();
    }
}
