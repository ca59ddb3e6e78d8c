package kakt.engine;

import org.jspecify.annotations.Nullable;

/**
 * What an operator may choose.
 *
 * @param maxDelayMillis the bound on one-way delay, for which alerts are held back; null to measure it
 * @param watchesSilence whether a silent source becomes stale; a backtest's sources cannot die
 * @param roomBytes the memory that queries and items may take
 */
public record Settings(@Nullable Long maxDelayMillis, Strategy strategy, boolean watchesSilence, long roomBytes) {
    public static final Settings DEFAULT = new Settings(null, Strategy.HYBRID, true);

    public Settings(@Nullable Long maxDelayMillis, Strategy strategy, boolean watchesSilence) {
        this(maxDelayMillis, strategy, watchesSilence, Long.MAX_VALUE);
    }

    public Settings within(long bytes) {
        return new Settings(maxDelayMillis, strategy, watchesSilence, bytes);
    }
}
