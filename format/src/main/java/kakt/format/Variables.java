package kakt.format;

import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills each dollar-brace variable in a text. A doubled dollar sign keeps it as it stands.
 *
 * @param keepsUnset whether one that is not set stays as it is written, rather than being refused
 */
record Variables(Map<String, String> environment, boolean keepsUnset) implements UnaryOperator<String> {
    private static final Pattern VARIABLE = Pattern.compile("(\\$?)\\$\\{([^}]{0,200})}");

    @Override
    public String apply(String text) {
        return VARIABLE.matcher(text).replaceAll(match -> Matcher.quoteReplacement(valueOf(match)));
    }

    private String valueOf(MatchResult match) {
        if (!match.group(1).isEmpty()) {
            return match.group().substring(1);
        }
        String value = environment.get(match.group(2));
        if (value == null && !keepsUnset) {
            throw new IllegalArgumentException("the environment variable " + match.group(2) + " is not set");
        }
        return value == null ? match.group() : value;
    }
}
