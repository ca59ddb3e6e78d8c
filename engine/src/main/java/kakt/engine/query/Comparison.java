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

    /** @param sign negative, zero or positive as the value is below, at or above the threshold */
    public boolean holds(int sign) {
        return sign == 0 ? holdsAtTie() : sign > 0 == holdsAbove();
    }

    public boolean holdsAbove() {
        return this == AT_LEAST || this == ABOVE;
    }

    public boolean holdsAtTie() {
        return this == AT_LEAST || this == AT_MOST;
    }

    /** The comparison that says the same of the negated value and threshold. */
    public Comparison mirrored() {
        return switch (this) {
            case AT_LEAST -> AT_MOST;
            case ABOVE -> BELOW;
            case AT_MOST -> AT_LEAST;
            case BELOW -> ABOVE;
        };
    }
}
