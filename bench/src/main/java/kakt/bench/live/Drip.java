package kakt.bench.live;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import kakt.bench.load.Phases;
import kakt.bench.load.Score;
import org.HdrHistogram.Histogram;

/**
 * Times alerts at a steady 200 updates a second, of which every fifth turns one of twenty tides. Each delay counts from
 * when its update was due, so a publisher that is held up hides nothing.
 */
final class Drip {
    static final int TIDES = 20;

    private static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final int STEPS_A_TURN = 5;
    private static final int ATTEMPTS = 3;

    private final Trial trial;
    private long steps;

    private Drip(Trial trial) {
        this.trial = trial;
    }

    /**
     * The 99th percentile, in milliseconds. A design that fails a check or falls behind may be cold yet, so it runs
     * again, and its best run counts.
     */
    static Score measure(Trial.Starter trials, Phases phases) throws IOException, JMSException, InterruptedException {
        List<Score> runs = new ArrayList<>();
        do {
            try (Trial trial = trials.start()) {
                runs.add(score(new Drip(trial).measure(phases)));
            }
        } while (runs.size() < ATTEMPTS && runs.stream().noneMatch(run -> run.figure() < Audit.LASTING_MILLIS));
        return new Score(
                Collections.min(runs, Comparator.comparingDouble(Score::figure)).figure(),
                runs.stream().map(Score::remark).collect(Collectors.joining("; then ")));
    }

    private Trial.Verdict measure(Phases phases) throws JMSException, InterruptedException {
        rush(phases.warmUp().dividedBy(2));
        run(phases.warmUp().dividedBy(2));
        long sinceMillis = System.currentTimeMillis();
        run(phases.measured());
        return trial.judge(sinceMillis);
    }

    private static Score score(Trial.Verdict verdict) {
        if (verdict.fault().isPresent()) {
            return Score.none(verdict.fault().get());
        }
        Histogram micros = new Histogram(3);
        verdict.delaysNanos().forEach(nanos -> micros.recordValue(nanos / 1000));
        return new Score(
                micros.getValueAtPercentile(99) / 1e3,
                "%d alerts, median %.1f ms, slowest %.1f ms"
                        .formatted(
                                micros.getTotalCount(),
                                micros.getValueAtPercentile(50) / 1e3,
                                micros.getMaxValue() / 1e3));
    }

    /** Plays the same load as fast as alerts come back, so that the way of an alert gets compiled. */
    private void rush(Duration length) throws JMSException, InterruptedException {
        for (long startNanos = System.nanoTime(); System.nanoTime() - startNanos < length.toNanos(); ) {
            for (int tide = 0; tide < TIDES; tide++) {
                trial.player.play(STEPS_A_TURN - 1, System.currentTimeMillis());
                trial.turnTide(tide, System.nanoTime());
            }
            trial.drain();
        }
    }

    private void run(Duration length) throws JMSException, InterruptedException {
        long startNanos = System.nanoTime();
        for (long dueNanos = startNanos; dueNanos - startNanos < length.toNanos(); dueNanos += STEP_NANOS, steps++) {
            while (dueNanos - System.nanoTime() > 0) {
                LockSupport.parkNanos(dueNanos - System.nanoTime());
            }
            if (steps % STEPS_A_TURN == 0) {
                trial.turnTide((int) (steps / STEPS_A_TURN % TIDES), dueNanos);
            } else {
                trial.player.play(1, System.currentTimeMillis());
            }
        }
        trial.drain();
    }
}
