package kakt.bench.live;

import jakarta.jms.JMSException;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kakt.bench.load.Phases;
import kakt.bench.load.Score;

/**
 * Finds the rate that a design sustains. Updates go in bursts, each sized to take an eighth of a second and followed by a
 * mark, and at most two are on their way: so the design never idles, and no backlog grows. Meanwhile a tide turns every
 * 300 ms. A rate at which a check fails does not count, and the run is repeated at half of it.
 */
final class Flood {
    private static final long BURST_NANOS = TimeUnit.MILLISECONDS.toNanos(125);
    private static final long TIDE_NANOS = TimeUnit.MILLISECONDS.toNanos(300);
    private static final long LATEST_ALERT_MILLIS = 10 * Audit.LASTING_MILLIS;
    private static final int MOST_ROWS_A_CLOCK_READING = 256;
    private static final int ATTEMPTS = 4;

    private final Trial trial;
    private double burst = 16;
    private double mostPerSecond = Double.POSITIVE_INFINITY;
    private long turnedNanos = System.nanoTime();

    Flood(Trial trial) {
        this.trial = trial;
    }

    Score measure(Phases phases) throws JMSException, InterruptedException {
        run(phases.warmUp());
        StringBuilder failures = new StringBuilder();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            long sinceMillis = System.currentTimeMillis();
            double rate = run(phases.measured());
            Trial.Verdict verdict = trial.judge(sinceMillis);
            long slowestMillis =
                    verdict.delaysNanos().isEmpty() ? 0 : Collections.max(verdict.delaysNanos()) / 1_000_000;
            if (verdict.fault().isEmpty() && slowestMillis <= LATEST_ALERT_MILLIS) {
                return new Score(
                        rate,
                        "%d lasting crossings, the slowest tide reported in %d ms%s"
                                .formatted(verdict.lasting(), slowestMillis, failures));
            }
            failures.append("; at %,.0f/s %s"
                    .formatted(rate, verdict.fault().orElse("an alert took " + slowestMillis + " ms")));
            mostPerSecond = rate / 2;
        }
        throw new IllegalStateException("no rate counts" + failures);
    }

    private double run(Duration length) throws JMSException, InterruptedException {
        long before = trial.player.rows();
        long startNanos = System.nanoTime();
        for (long burstNanos = startNanos; burstNanos - startNanos < length.toNanos(); ) {
            playBurst(before, startNanos);
            trial.mark(1);
            long tookNanos = System.nanoTime() - burstNanos;
            burst = Math.max(1, burst * Math.max(0.5, Math.min(2, (double) BURST_NANOS / tookNanos)));
            burstNanos += tookNanos;
        }
        trial.drain();
        return (trial.player.rows() - before) * 1e9 / (System.nanoTime() - startNanos);
    }

    private void playBurst(long before, long startNanos) throws JMSException {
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
