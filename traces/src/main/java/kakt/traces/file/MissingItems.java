package kakt.traces.file;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a user which of the queries' items a trace lacks, and what it has. */
final class MissingItems {
    private static final int MOST_NAMED = 10;

    private MissingItems() {}

    static void refuse(Collection<String> queried, List<String> traced) {
        Set<String> present = new HashSet<>(traced);
        List<String> missing = queried.stream()
                .filter(item -> !present.contains(item))
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            List<String> alike =
                    traced.stream().filter(missing.get(0)::equalsIgnoreCase).toList();
            throw new IllegalArgumentException("the trace has no value for " + some(missing) + "; it has "
                    + (alike.isEmpty() ? some(traced) : some(alike) + ", and names are exact"));
        }
    }

    private static String some(List<String> items) {
        String named = items.stream().limit(MOST_NAMED).collect(Collectors.joining("', '", "'", "'"));
        return items.size() > MOST_NAMED ? named + " and " + (items.size() - MOST_NAMED) + " more" : named;
    }
}
