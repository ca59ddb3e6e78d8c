package kakt.engine.query;

/** How a value is held against a threshold. */
public enum Comparison {
    AT_LEAST(">="),
    ABOVE(">"),
    AT_MOST("<="),
    BELOW("<");

    private final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** The sign is negative, zero or positive as the value is below, at or above the threshold. */
    public boolean holds(int sign) {
        return sign == 0 ? holdsAtTie() : sign > 0 == holdsAbove();
    }

    public boolean holdsAbove() {
        return this == AT_LEAST || this == ABOVE;
    }

    public boolean holdsAtTie() {
        return this == AT_LEAST || this == AT_MOST;
    }

    /** The comparison that holds exactly when this one does not. */
    public Comparison negated() {
        return switch (this) {
            case AT_LEAST -> BELOW;
            case ABOVE -> AT_MOST;
            case AT_MOST -> ABOVE;
            case BELOW -> AT_LEAST;
        };
    }
}
