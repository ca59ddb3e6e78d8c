package kakt.web.dashboard.live;

import java.util.Map;
import java.util.function.Function;
import kakt.engine.Glance;

/** For a page that needs only what every frame carries. */
record PulseView() implements View<Map<String, String>> {
    @Override
    public Function<Glance, Map<String, String>> look(Census census) {
        return glance -> Map.of();
    }

    @Override
    public Object present(Map<String, String> seen, long asOfMillis) {
        return seen;
    }
}
