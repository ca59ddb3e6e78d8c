package kakt.traces.race;

import kakt.traces.backtest.Score;

/**
 * How one contestant did in one case; see {@link Score}.
 *
 * @param messages in either direction, set-up included, with a poll as two
 */
public record Run(long messages, long polls, double fidelity, long wrongMs, long falseAlerts, long missedAlerts) {
    static Run of(long messages, long polls, Score score) {
        return new Run(messages, polls, score.fidelity(), score.wrongMs(), score.falseChanges(), score.missedChanges());
    }

    /** Of a contestant that is right by definition. */
    static Run exact(long messages) {
        return of(messages, 0, Score.NONE);
    }
}
