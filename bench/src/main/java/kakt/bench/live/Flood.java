package kakt.bench.live;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kakt.bench.load.Phases;
import kakt.bench.load.Score;

/**
 * Finds the rate that a design sustains. Updates go in bursts, each followed by a mark, and at most two are on their way:
 * so the design never idles, and no backlog grows. Meanwhile a tide turns every 300 ms. A rate at which a check fails does
 * not count, and the trial is repeated at half of it.
 */
final class Flood {
    private static final long TIDE_NANOS = TimeUnit.MILLISECONDS.toNanos(300);
    private static final int MOST_ROWS_A_CLOCK_READING = 256;
    private static final int ATTEMPTS = 4;
    private static final int WARM_UP_RUNS = 4;
    private static final int IDLE_MARKS = 3;

    private final Trial.Starter trials;
    private final long shortestBurstNanos;
    private double burst = 16;
    private double mostPerSecond = Double.POSITIVE_INFINITY;
    private long turnedNanos = System.nanoTime();

    /** @param shortestBurst what a burst is sized to take, unless a mark alone takes half of that */
    Flood(Trial.Starter trials, Duration shortestBurst) {
        this.trials = trials;
        shortestBurstNanos = shortestBurst.toNanos();
    }

    Score measure(Phases phases) throws IOException, JMSException, InterruptedException {
        try (Trial warmUp = trials.start()) {
            for (int part = 0; part < WARM_UP_RUNS; part++) {
                run(warmUp, phases.warmUp().dividedBy(WARM_UP_RUNS));
            }
        }
        StringBuilder failures = new StringBuilder();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            try (Trial trial = trials.start()) {
                run(trial, phases.leadIn());
                long sinceMillis = System.currentTimeMillis();
                double rate = run(trial, phases.measured());
                Trial.Verdict verdict = trial.judge(sinceMillis);
                if (verdict.fault().isEmpty()) {
                    return new Score(
                            rate,
                            "%d lasting crossings, the slowest tide reported in %d ms%s"
                                    .formatted(verdict.lasting(), verdict.slowestMillis(), failures));
                }
                failures.append(
                        "; at %,.0f/s %s".formatted(rate, verdict.fault().get()));
                mostPerSecond = rate / 2;
            }
        }
        return Score.none("no rate counts" + failures);
    }

    private double run(Trial trial, Duration length) throws JMSException, InterruptedException {
        long aimNanos = Math.max(shortestBurstNanos, 2 * idleMarkNanos(trial));
        long before = trial.player.rows();
        long startNanos = System.nanoTime();
        for (long burstNanos = startNanos; burstNanos - startNanos < length.toNanos(); ) {
            playBurst(trial, before, startNanos);
            trial.mark(1);
            long tookNanos = System.nanoTime() - burstNanos;
            burst = Math.max(1, burst * Math.max(0.75, Math.min(2, (double) aimNanos / tookNanos)));
            burstNanos += tookNanos;
        }
        trial.drain();
        return (trial.player.rows() - before) * 1e9 / (System.nanoTime() - startNanos);
    }

    private static long idleMarkNanos(Trial trial) throws JMSException, InterruptedException {
        long startNanos = System.nanoTime();
        for (int mark = 0; mark < IDLE_MARKS; mark++) {
            trial.drain();
        }
        return (System.nanoTime() - startNanos) / IDLE_MARKS;
    }

    private void playBurst(Trial trial, long before, long startNanos) throws JMSException {
        int step = (int) Math.min(MOST_ROWS_A_CLOCK_READING, Math.ceil(burst / 16));
        for (long left = (long) burst; left > 0; left -= step) {
            long nowNanos = System.nanoTime();
            if (nowNanos - turnedNanos >= TIDE_NANOS) {
                turnedNanos = nowNanos;
                trial.turnTide(0, nowNanos);
            }
            trial.player.play(step, System.currentTimeMillis());
            long earlyNanos = startNanos + (long) ((trial.player.rows() - before) * 1e9 / mostPerSecond) - nowNanos;
            if (earlyNanos > 0) {
                LockSupport.parkNanos(earlyNanos);
            }
        }
    }
}
