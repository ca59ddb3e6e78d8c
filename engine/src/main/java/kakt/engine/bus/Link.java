package kakt.engine.bus;

/** One direction between two neighbouring hubs. Every route that goes that way shares it. */
public record Link(String from, String to) {}
