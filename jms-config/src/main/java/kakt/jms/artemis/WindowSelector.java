package kakt.jms.artemis;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import kakt.engine.Outcome.Window;
import kakt.jms.Destinations;
import kakt.jms.broker.Stamps;

/** Spells windows as the selector of what must still reach the aggregator. */
final class WindowSelector {
    /** Admits all that came through a gate, and so not the values that the aggregator keeps beside them. */
    static final String OPEN = Stamps.SOURCE + " IS NOT NULL";

    private WindowSelector() {}

    static String of(Map<String, Window> windows) {
        if (windows.isEmpty()) {
            return OPEN;
        }
        String hidden = windows.entrySet().stream()
                .map(entry -> inside(entry.getKey(), entry.getValue()))
                .collect(joining(" OR "));
        return OPEN + " AND (" + Stamps.KEY + " IS NULL OR NOT (" + hidden + "))";
    }

    private static String inside(String item, Window window) {
        return Stamps.KEY + " = '" + Destinations.escape(item) + "' AND " + Stamps.NUMBER + " > " + finite(window.low())
                + " AND " + Stamps.NUMBER + " < " + finite(window.high());
    }

    /** Selectors cannot spell infinity, and no value comes near the largest double. */
    private static double finite(double edge) {
        return Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, edge));
    }
}
