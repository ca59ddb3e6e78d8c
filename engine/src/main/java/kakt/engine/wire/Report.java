package kakt.engine.wire;

import kakt.engine.Decimal;

/**
 * An item's present value.
 *
 * @param item an item's name or a {@link Partial}'s; a codec passes it through unchecked
 * @param value of a partial sum may pass the limits on inputs, so decode it with {@link Decimal#unbounded}
 * @param timeMillis the source's time of the update that set the value
 * @param step the usual size of a change
 * @param variance per second of the source's time, recently; zero if not yet known
 * @param changes how many updates changed the value since the item's last report
 */
public record Report(String item, Decimal value, long timeMillis, double step, double variance, int changes) {}
