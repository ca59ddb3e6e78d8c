package kakt.engine.feed;

import kakt.engine.wire.Span;
import org.jspecify.annotations.Nullable;

/**
 * Guesses where a silent signal is. One that has stayed inside a lopsided band has probably drifted toward the roomy
 * side. Guesses only choose what to ask; no decision rests on them.
 */
public final class Whereabouts {
    /** A value, and about how far off it may be. */
    public record Guess(double value, double spread) {}

    private static final double DRIFT = 0.35;

    private double centre;
    private long centredAtMillis;
    private long guessedAtMillis;
    private @Nullable Guess guess;

    Whereabouts() {}

    Guess guess(Span band, double variance, long nowMillis) {
        if (guess == null || guessedAtMillis != nowMillis) {
            double from = band.clamp(centre);
            double reach = Math.sqrt(variance * Math.max(0, nowMillis - centredAtMillis) / 1000);
            double up = Math.min(band.high() - from, reach);
            double down = Math.min(from - band.low(), reach);
            guess = Double.isFinite(up + down)
                    ? new Guess(from + DRIFT * (up - down), (up + down) / 2)
                    : new Guess(from, 0);
            guessedAtMillis = nowMillis;
        }
        return guess;
    }

    void seenAt(double value, long nowMillis) {
        centre = value;
        centredAtMillis = nowMillis;
        guess = null;
    }

    void confinedTo(Span band, long nowMillis) {
        if (guess != null && guessedAtMillis == nowMillis) {
            centre = band.clamp(guess.value());
            guess = new Guess(centre, band.isPoint() ? 0 : guess.spread());
        }
    }
}
