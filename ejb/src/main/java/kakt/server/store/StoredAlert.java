package kakt.server.store;

/** An alert's JSON, with the fields by which it is ordered and selected. */
public record StoredAlert(long sequence, String query, String state, String json) {}
