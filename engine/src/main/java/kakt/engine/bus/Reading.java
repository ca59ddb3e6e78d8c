package kakt.engine.bus;

import kakt.engine.Decimal;
import org.jspecify.annotations.Nullable;

/**
 * An item's value as its hub found it.
 *
 * @param value null if the item has had none
 * @param timeMillis the source's time of the update that set the value
 * @param stale whether the source is silent, so that this is only the last value heard
 * @param readAtMillis when it was read, by that hub's clock
 */
public record Reading(String item, @Nullable Decimal value, long timeMillis, boolean stale, long readAtMillis) {}
