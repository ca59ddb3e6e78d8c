package kakt.bench.live;

import jakarta.jms.JMSException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.bench.load.Tape;
import kakt.bench.sums.BareSums;
import kakt.bench.sums.Book;

/** Publishes a tape and its probes, and remembers what it sent when, so that the truth can be worked out afterwards. */
final class Player {
    private final Probed load;
    private final Tape tape;
    private final Outlet outlet;
    private final boolean[] raised;
    private final List<Sent> log = new ArrayList<>();
    private long rows;
    private int row;

    private sealed interface Sent {}

    /** The tape's rows from the end of the previous run up to this many in all. */
    private record Run(long timeMillis, long rows) implements Sent {}

    private record Flip(long timeMillis, int item, double value) implements Sent {}

    Player(Probed load, Outlet outlet) {
        this.load = load;
        this.outlet = outlet;
        tape = load.tape();
        raised = new boolean[load.book().items().size()];
    }

    /** Gives every item but the mark its first value. */
    void open() throws JMSException {
        for (int item = 0; item < raised.length; item++) {
            if (item != load.mark()) {
                outlet.update(item, Book.value(load.book().opening().get(item)), System.currentTimeMillis());
            }
        }
    }

    long rows() {
        return rows;
    }

    void play(int count, long timeMillis) throws JMSException {
        for (int i = 0; i < count; i++) {
            outlet.update(tape.item(row), tape.value(row), timeMillis);
            row = next(row);
        }
        rows += count;
        if (!log.isEmpty() && log.get(log.size() - 1) instanceof Run last && last.timeMillis() == timeMillis) {
            log.remove(log.size() - 1);
        }
        log.add(new Run(timeMillis, rows));
    }

    /** Returns whether the probe is now high. */
    boolean flip(int item, long timeMillis) throws JMSException {
        raised[item] = !raised[item];
        Flip flip = new Flip(timeMillis, item, raised[item] ? load.high() : 0);
        outlet.probe(item, flip.value(), timeMillis);
        log.add(flip);
        return raised[item];
    }

    /** Each query's crossings so far, as a judge that saw every update at once would give them. */
    Map<String, List<Audit.Crossing>> truth() {
        Map<String, List<Audit.Crossing>> truth = new HashMap<>();
        List<List<Audit.Crossing>> bySum = load.book().sums().stream()
                .map(sum -> truth.computeIfAbsent(sum.name(), name -> new ArrayList<>()))
                .toList();
        BareSums sums =
                new BareSums(load.book(), (sum, firing, time) -> bySum.get(sum).add(new Audit.Crossing(firing, time)));
        long replayed = 0;
        int at = 0;
        for (Sent sent : log) {
            if (sent instanceof Flip flip) {
                sums.update(flip.item(), flip.value(), flip.timeMillis());
            } else if (sent instanceof Run run) {
                for (; replayed < run.rows(); replayed++, at = next(at)) {
                    sums.update(tape.item(at), tape.value(at), run.timeMillis());
                }
            }
        }
        return truth;
    }

    private int next(int at) {
        return at + 1 == 2 * tape.lap() ? 0 : at + 1;
    }
}
