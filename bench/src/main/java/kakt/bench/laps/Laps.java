package kakt.bench.laps;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import kakt.bench.load.Phases;
import kakt.bench.load.Plans;
import kakt.bench.load.Score;
import kakt.bench.load.Tape;
import kakt.bench.load.Workload;
import kakt.bench.sums.BareSums;
import kakt.bench.sums.Book;
import kakt.bench.sums.EsperSums;
import kakt.bench.sums.Judge;
import kakt.engine.Decimal;
import kakt.engine.alert.Alert;
import kakt.traces.oracle.Oracle;

/**
 * Times judges in this thread. Each warms up on the start of the tape, to and fro, and then plays whole laps. Every one of
 * its alerts must be that of the bare sums, whose first query is in turn checked against the decimal {@link Oracle}.
 */
public final class Laps {
    private static final int ROWS_A_CLOCK_READING = 10_000;
    private static final int LONGEST_OVERRUN = 10;
    private static final int LEAST_SPELLS = 2;
    private static final int MOST_SPELLS = 10;
    private static final double BUSY_PART = 0.05;
    private static final int ORACLE_TERMS = 2_000_000;

    private final Workload load;
    private final Tape tape;
    private final Phases phases;

    private record Stretch(int from, int to) {}

    /** Updates a second, with the alerts and Kakt's messages for each update. */
    public record Timing(double rate, double laps, double alertsEach, double messagesEach) {
        public Score score() {
            String messages = messagesEach == 0 ? "" : " and %.3g messages".formatted(100 * messagesEach);
            return new Score(
                    rate, "%.2f laps, %.3g alerts%s per 100 updates".formatted(laps, 100 * alertsEach, messages));
        }
    }

    public Laps(Workload load, Phases phases) {
        this.load = load;
        this.phases = phases;
        tape = load.tape();
        checkTheBareSums();
    }

    public Timing kakt() {
        return time("Kakt", KaktSums::new);
    }

    public Timing esper() {
        return time("Esper", EsperSums::new);
    }

    public Timing bare() {
        return time("the bare sum", BareSums::new);
    }

    Timing time(String who, BiFunction<Book, Judge.Listener, Judge> maker) {
        Ledger alerts = new Ledger();
        try (Judge judge = maker.apply(load.book(), alerts)) {
            Run run = new Run(judge);
            warmUp(run);
            long before = run.updates;
            int alertsBefore = alerts.size();
            long messagesBefore = messages(judge);
            long startNanos = System.nanoTime();
            playLaps(run, startNanos);
            long timed = run.updates - before;
            double rate = timed * 1e9 / (System.nanoTime() - startNanos);
            check(who, run, alerts);
            return new Timing(
                    rate,
                    (double) timed / tape.lap(),
                    (double) (alerts.size() - alertsBefore) / timed,
                    (double) (messages(judge) - messagesBefore) / timed);
        }
    }

    private static long messages(Judge judge) {
        return judge instanceof KaktSums kakt ? kakt.messages() : 0;
    }

    /** Goes on for as long as the JIT compiler is busy, within reason. */
    private void warmUp(Run run) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        Duration spell = phases.warmUp().dividedBy(LEAST_SPELLS);
        boolean busy = true;
        for (int spells = 0; spells < LEAST_SPELLS || (busy && spells < MOST_SPELLS); spells++) {
            long beforeMillis = compiler.getTotalCompilationTime();
            playToAndFro(run, spell);
            busy = compiler.getTotalCompilationTime() - beforeMillis > BUSY_PART * spell.toMillis();
        }
    }

    private void playToAndFro(Run run, Duration least) {
        long startNanos = System.nanoTime();
        for (int rows = 1; System.nanoTime() - startNanos < least.toNanos(); rows = Math.min(2 * rows, tape.lap())) {
            run.play(new Stretch(0, rows));
            run.play(new Stretch(2 * tape.lap() - rows, 2 * tape.lap()));
        }
    }

    /** Stops at the end of a lap, unless that takes many times as long as was asked for. */
    private void playLaps(Run run, long startNanos) {
        long leastNanos = phases.measured().toNanos();
        int row = 0;
        do {
            int end = Math.min(row + ROWS_A_CLOCK_READING, row < tape.lap() ? tape.lap() : 2 * tape.lap());
            run.play(new Stretch(row, end));
            row = end % (2 * tape.lap());
        } while (System.nanoTime() - startNanos < (row % tape.lap() == 0 ? leastNanos : LONGEST_OVERRUN * leastNanos));
    }

    private void check(String who, Run run, Ledger alerts) {
        Ledger right = new Ledger();
        run.played.forEach(new Run(new BareSums(load.book(), right))::play);
        alerts.requireSameAs(right, who);
    }

    private void checkTheBareSums() {
        Book book = load.book();
        Book first = new Book(book.items(), book.opening(), book.sums().subList(0, 1));
        Oracle oracle = new Oracle(Plans.query(first, first.sums().get(0)));
        Map<String, Decimal> opening = new HashMap<>();
        book.items()
                .forEach(item ->
                        opening.put(item, Decimal.of(Book.value(book.opening().get(opening.size())))));
        oracle.stamp(0, opening);
        int rows =
                Math.min(tape.lap(), ORACLE_TERMS / first.sums().get(0).terms().size());
        for (int row = 0; row < rows; row++) {
            oracle.stamp(row + 1L, Map.of(book.items().get(tape.item(row)), Decimal.of(tape.value(row))));
        }
        Ledger right = new Ledger();
        oracle.changes()
                .forEach(change -> right.crossed(
                        0, change.state() == Alert.State.FIRING, change.time().toEpochMilli()));
        Ledger bare = new Ledger();
        tape.play(new BareSums(first, bare), 0, rows, 1);
        bare.requireSameAs(right, "the bare sum");
    }

    /** An update's time is its number, from 1. */
    private final class Run {
        private final Judge judge;
        private final List<Stretch> played = new ArrayList<>();
        private long updates;

        Run(Judge judge) {
            this.judge = judge;
        }

        void play(Stretch stretch) {
            tape.play(judge, stretch.from(), stretch.to(), updates + 1);
            updates += stretch.to() - stretch.from();
            played.add(stretch);
        }
    }
}
