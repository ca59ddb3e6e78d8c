package kakt.format;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A mapping whose keys come from a fixed list. */
final class Fields {
    private static final int NEAR_EDITS = 2;

    private final Element owner;
    private final String what;
    private final Map<String, Element> values = new HashMap<>();

    /** {@code what} names the mapping in messages, such as "a query". */
    Fields(Element owner, String what, List<String> keys) {
        this.owner = owner;
        this.what = what;
        if (!owner.isMapping()) {
            throw owner.error(what + " must be a mapping with keys such as '" + keys.get(0) + ":'");
        }
        for (Element.Pair pair : owner.pairs()) {
            String key = pair.key().text();
            if (!keys.contains(key)) {
                throw pair.key().error("unknown key '" + key + "' in " + what + "; " + hint(key, keys));
            }
            values.put(key, pair.value());
        }
    }

    Element required(String key) {
        return optional(key).orElseThrow(() -> owner.error(what + " needs '" + key + "'"));
    }

    Optional<Element> optional(String key) {
        return Optional.ofNullable(values.get(key));
    }

    private static String hint(String typed, List<String> keys) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return keys.stream()
                .min(Comparator.comparingInt(key -> edits(lower, key)))
                .filter(key -> edits(lower, key) <= NEAR_EDITS || key.equals(lower.replaceAll("y$", "ies")))
                .map(key -> "did you mean '" + key + "'?")
                .orElse("expected one of " + String.join(", ", keys));
    }

    /** Levenshtein distance. */
    private static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
