package kakt.engine.status;

/** A source's status that counts its items in place of listing them. */
public record SourceBrief(SourceStatus status, int itemCount) {}
