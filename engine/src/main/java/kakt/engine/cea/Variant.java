package kakt.engine.cea;

import kakt.engine.Strategy;

/**
 * Which of the paper's options a strategy takes.
 *
 * @param fill the part of the gap that windows take in all
 * @param sharesSlow with {@code sharesReceding}, whose slack PullCEA gives to the other items
 * @param reallocates whether the push budget follows the items' movement, or stays with the largest
 */
record Variant(boolean oneSided, double fill, boolean sharesSlow, boolean sharesReceding, boolean reallocates) {
    /** Leaves room for the rounding in a gap. */
    private static final double WHOLE = 0.999;

    /** The paper says only "a fixed percentage". */
    private static final double SHRUNK = 0.7;

    static Variant of(Strategy strategy) {
        return new Variant(
                strategy == Strategy.PUSH_CEA_ONE_SIDED,
                strategy == Strategy.PUSH_CEA_SHRUNK ? SHRUNK : WHOLE,
                strategy != Strategy.PULL_CEA_PLAIN,
                strategy != Strategy.PULL_CEA_PLAIN && strategy != Strategy.PULL_CEA_SLOW,
                strategy != Strategy.HY_CEA_STATIC);
    }
}
