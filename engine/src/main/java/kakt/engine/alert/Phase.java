package kakt.engine.alert;

/** A query's state. Written in lower case wherever users see it. */
public enum Phase {
    WAITING,
    OK,
    PENDING,
    FIRING
}
