package kakt.traces.plot;

import java.util.Locale;

/** Each has a shade for light pages and one for dark. Series take them in this order unless told otherwise. */
public enum Colour {
    BLUE,
    ORANGE,
    GREEN,
    RED,
    PURPLE,
    TEAL,
    PINK,
    BROWN,
    OLIVE,
    GREY;

    static Colour inTurn(int series) {
        return values()[series % values().length];
    }

    String styleClass() {
        return name().toLowerCase(Locale.ROOT);
    }
}
