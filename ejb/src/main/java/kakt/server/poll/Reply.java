package kakt.server.poll;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.engine.query.Poll;
import org.jspecify.annotations.Nullable;

/** The values in the body of a poll's reply, and why others are missing. */
record Reply(Map<String, Decimal> values, @Nullable String failure) {
    static Reply read(byte[] body, Poll poll, List<String> items) {
        Map<String, String> texts;
        try {
            texts = Picker.pick(
                    body,
                    items.stream()
                            .map(item -> new Picker.Want(item, Templates.pointer(poll, item)))
                            .toList());
        } catch (IOException e) {
            return new Reply(Map.of(), "its reply is not JSON");
        }
        Map<String, Decimal> values = new LinkedHashMap<>();
        List<String> missing = new ArrayList<>();
        for (String item : items) {
            try {
                values.put(item, Decimal.parse(texts.getOrDefault(item, "")));
            } catch (IllegalArgumentException e) {
                missing.add(item);
            }
        }
        return new Reply(Collections.unmodifiableMap(values), missing.isEmpty() ? null : explain(missing));
    }

    private static String explain(List<String> missing) {
        String others = missing.size() > 1 ? " and " + (missing.size() - 1) + " more" : "";
        return "its reply has no usable number where the pointer leads for " + missing.get(0) + others;
    }
}
