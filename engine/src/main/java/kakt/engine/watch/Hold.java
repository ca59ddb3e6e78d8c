package kakt.engine.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import kakt.engine.bounds.Interval;
import kakt.engine.bounds.Origin;
import kakt.engine.turn.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Keeps changes of state back for the bound on delay, so that jitter cannot split updates that were made together.
 * A surprise takes a held change back, and it keeps its place only if it follows again at once. The exception is a
 * change that one source made alone: that source's own messages come in order, so they cannot unmake it.
 */
final class Hold {
    /** @param cause the only source that was heard around the change, if there was but one */
    record Step(
            Standing standing,
            Interval value,
            long dueMillis,
            @Nullable Origin cause) {}

    private final List<Step> held = new ArrayList<>(0);
    private final List<Step> takenBack = new ArrayList<>(0);
    private Standing announced;

    Hold(Standing announced) {
        this.announced = announced;
    }

    Standing announced() {
        return announced;
    }

    /** The standing that judging goes on from. */
    Standing latest() {
        return held.isEmpty() ? announced : held.get(held.size() - 1).standing();
    }

    boolean isEmpty() {
        return held.isEmpty();
    }

    long nextDueMillis() {
        return held.isEmpty() ? Turn.NEVER : held.get(0).dueMillis();
    }

    void surprisedBy(@Nullable Origin origin) {
        for (int i = 0; i < held.size(); i++) {
            if (origin == null || !origin.equals(held.get(i).cause())) {
                List<Step> unsure = held.subList(i, held.size());
                takenBack.addAll(0, unsure);
                unsure.clear();
            }
        }
    }

    /** @param fresh makes the step, unless the same change was held before */
    void add(Standing next, Supplier<Step> fresh) {
        for (int i = takenBack.size() - 1; i >= 0; i--) {
            Step old = takenBack.get(i);
            boolean same = i == takenBack.size() - 1 || old.standing().sinceMillis() == next.sinceMillis();
            if (same && old.standing().phase() == next.phase()) {
                held.add(new Step(old.standing(), old.value(), old.dueMillis(), null));
                return;
            }
        }
        held.add(fresh.get());
    }

    /** Drops what was taken back and has not followed again. */
    void endJudging() {
        takenBack.clear();
    }

    Step release() {
        Step step = held.remove(0);
        announced = step.standing();
        return step;
    }
}
