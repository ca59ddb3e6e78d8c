package kakt.web.dashboard.live;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kakt.engine.query.Query;

/** The words in a search box. Each must occur somewhere, in either letter case. */
record Search(List<String> words) {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    static Search of(String text) {
        return new Search(SPACE.splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList());
    }

    boolean finds(String name) {
        return words.stream().allMatch(word -> holds(name, word));
    }

    /** Looks in the name, the items, and the labels as {@code key=value}. */
    boolean finds(Query query) {
        return words.stream().allMatch(word -> mentions(query, text -> holds(text, word)));
    }

    private static boolean mentions(Query query, Predicate<String> word) {
        return word.test(query.name())
                || query.labels().entrySet().stream()
                        .anyMatch(label -> word.test(label.getKey() + "=" + label.getValue()))
                || query.items().keySet().stream().anyMatch(word);
    }

    private static boolean holds(String text, String word) {
        return text.toLowerCase(Locale.ROOT).contains(word);
    }
}
