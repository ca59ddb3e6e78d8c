package kakt.engine.memory;

import kakt.engine.query.SourceSpec;

/**
 * What is kept of a source.
 *
 * @param declared whether a query file declared it, so that pruning may remove it
 * @param filteredUntilMillis no selector has hidden its updates since then; Long.MAX_VALUE while one may
 * @param usesClient it last spoke through the client library, so plain values kept for it are out of date
 */
public record SourceState(SourceSpec spec, boolean declared, long filteredUntilMillis, boolean usesClient) {}
