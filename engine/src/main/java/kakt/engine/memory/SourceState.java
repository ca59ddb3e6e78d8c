package kakt.engine.memory;

import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.query.SourceSpec;

/**
 * What is kept of a source.
 *
 * @param declared whether a query file declared it, so that pruning may remove it
 * @param filtered a selector may have hidden updates from those that are still queued
 * @param usesClient it last spoke through the client library, so plain values kept for it are out of date
 * @param items a checkpoint, whose values count only if they are final, or the source stays silent past its deadline
 */
public record SourceState(
        SourceSpec spec, boolean declared, boolean filtered, boolean usesClient, Map<String, Item> items) {

    /**
     * One item's part of a checkpoint.
     *
     * @param variance per second
     * @param polled whether the item was polled rather than pushed
     * @param closed whether the process that sent the value has left, and had no later one
     */
    public record Item(Decimal value, long timeMillis, double variance, boolean polled, boolean closed) {}
}
