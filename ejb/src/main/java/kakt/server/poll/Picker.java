package kakt.server.poll;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kakt.format.Json;

/** Picks what pointers lead to out of JSON, in one pass. A tree of a reply could take thirty times its size. */
final class Picker {
    /** An item, and what is left of its pointer. */
    record Want(String item, JsonPointer rest) {}

    private final JsonParser parser;
    private final Map<String, String> found = new HashMap<>();

    private Picker(JsonParser parser) {
        this.parser = parser;
    }

    /** The text of each item whose pointer leads to a single value. */
    static Map<String, String> pick(byte[] json, List<Want> wants) throws IOException {
        try (JsonParser parser = Json.mapper().createParser(json)) {
            Picker picker = new Picker(parser);
            if (parser.nextToken() != null) {
                picker.visit(wants);
            }
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "more follows its end");
            }
            return picker.found;
        }
    }

    private void visit(List<Want> wants) throws IOException {
        if (parser.currentToken().isScalarValue()) {
            for (Want want : wants) {
                if (want.rest().matches()) {
                    found.put(want.item(), parser.getText());
                }
            }
        } else if (wants.isEmpty()) {
            parser.skipChildren();
        } else {
            visitChildren(wants.stream()
                    .filter(want -> !want.rest().matches())
                    .collect(Collectors.groupingBy(
                            want -> want.rest().getMatchingProperty(),
                            Collectors.mapping(
                                    want -> new Want(want.item(), want.rest().tail()), Collectors.toList()))));
        }
    }

    /** Of a key that is repeated, the first counts. */
    private void visitChildren(Map<String, List<Want>> byKey) throws IOException {
        boolean isArray = parser.currentToken() == JsonToken.START_ARRAY;
        for (int index = 0; !parser.nextValue().isStructEnd(); index++) {
            List<Want> wants = byKey.remove(isArray ? Integer.toString(index) : parser.currentName());
            visit(wants == null ? List.of() : wants);
        }
    }
}
