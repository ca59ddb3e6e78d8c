package kakt.engine.wire;

/**
 * A new band for an item or a partial sum.
 *
 * @param reply whether the source must report the value even if it lies inside the new band
 */
public record Grant(String item, BandRule rule, boolean reply) {}
