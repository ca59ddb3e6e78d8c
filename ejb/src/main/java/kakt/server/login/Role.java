package kakt.server.login;

/** What a caller may do over HTTP. */
public enum Role {
    /** Publishes its own items, and reads nothing. */
    SOURCE,
    /** Reads all but secrets, and changes nothing. */
    VIEWER,
    OPERATOR
}
