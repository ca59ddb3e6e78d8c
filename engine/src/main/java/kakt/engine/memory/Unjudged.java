package kakt.engine.memory;

/** A stretch of the aggregator's time in which a query could not be judged, as around a restart. */
public record Unjudged(String query, long fromMillis, long toMillis) {}
