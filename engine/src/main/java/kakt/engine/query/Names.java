package kakt.engine.query;

/** The one rule for the names of queries, sources and items: any printable text, kept exactly as typed. */
public final class Names {
    public static final int MAX_LENGTH = 200;

    private Names() {}

    /** Returns the name if it is allowed. The role, such as "item", is for the error message. */
    public static String check(String role, String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("the " + role + " name is empty");
        }
        if (name.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("the " + role + " name is longer than " + MAX_LENGTH + " characters");
        }
        for (int i = 0; i < name.length(); i++) {
            if (Character.isISOControl(name.charAt(i))) {
                throw new IllegalArgumentException("the " + role + " name holds a control character");
            }
        }
        return name;
    }
}
