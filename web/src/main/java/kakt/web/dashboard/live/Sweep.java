package kakt.web.dashboard.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import kakt.engine.Glance;
import kakt.engine.status.QueryStatus;

/** Goes round all queries, a few at each step, so that those nobody has on screen have a trend too. */
final class Sweep {
    private static final int MOST_PER_STEP = 100;
    private static final long LONGEST_STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final Deque<String> remaining = new ArrayDeque<>();

    /** Runs in the aggregator's turn. */
    List<QueryStatus> step(Glance glance) {
        if (remaining.isEmpty()) {
            glance.queries().forEach(query -> remaining.add(query.name()));
        }
        List<QueryStatus> statuses = new ArrayList<>();
        long startNanos = System.nanoTime();
        while (!remaining.isEmpty()
                && statuses.size() < MOST_PER_STEP
                && System.nanoTime() - startNanos < LONGEST_STEP_NANOS) {
            glance.query(remaining.removeFirst()).ifPresent(statuses::add);
        }
        return statuses;
    }
}
