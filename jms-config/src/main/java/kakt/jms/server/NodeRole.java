package kakt.jms.server;

import java.util.Locale;

/** What a node is doing. Anyone may learn it, from the readiness probe or a refused request. */
public enum NodeRole {
    STARTING("this node is starting"),
    ACTIVE("this node is active"),
    STANDBY("this node is a standby, and another one is active"),
    NO_BROKER("this node is waiting for its broker"),
    NO_DATABASE("this node is waiting for its database");

    private final String sentence;

    NodeRole(String sentence) {
        this.sentence = sentence;
    }

    public String sentence() {
        return sentence;
    }

    /** As JSON spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
