package kakt.traces.backtest;

import java.util.Map;

/**
 * What a backtest cost, and how right it was.
 *
 * @param changes the rows of the queries' items
 * @param messages all in either direction but heartbeats, set-up included, and a poll as two
 * @param scores by query, in the plan's order
 */
public record Result(long changes, long messages, long polls, long heartbeats, Map<String, Score> scores) {
    /** Of all queries together. */
    public Score score() {
        return scores.values().stream().reduce(Score.NONE, Score::plus);
    }
}
