package kakt.engine;

import org.jspecify.annotations.Nullable;

/**
 * What an operator may choose.
 *
 * @param maxDelayMillis the bound on one-way delay, for which alerts are held back; null to measure it
 */
public record Settings(@Nullable Long maxDelayMillis) {
    public static final Settings DEFAULT = new Settings(null);
}
