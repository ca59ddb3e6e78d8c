package kakt.cli.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kakt.engine.notify.Silence;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;

/** The calls of the {@link Api} on receivers and silences. */
public record NotifyApi(Api api) {
    /** How a receiver took a test; the failure is null if it did. */
    public record Trial(String receiver, @Nullable String failure) {}

    /** Each receiver's status, as the server wrote it. */
    public JsonNode receivers() throws IOException {
        return Json.read(api.get("receivers"), JsonNode.class);
    }

    public Trial test(String receiver) throws IOException {
        return Json.read(api.call("POST", "receivers/" + Api.segment(receiver) + "/test", Api.JSON, ""), Trial.class);
    }

    public void remove(String receiver) throws IOException {
        api.call("DELETE", "receivers/" + Api.segment(receiver), Api.JSON, "");
    }

    public List<Silence> silences() throws IOException {
        return Json.readList(api.get("silences"), Silence.class);
    }

    public Silence silence(@Nullable String query, @Nullable Map<String, String> match, String length, String comment)
            throws IOException {
        Map<String, @Nullable Object> wish = new HashMap<>(Map.of("for", length, "comment", comment));
        wish.put("query", query);
        wish.put("match", match);
        return Json.read(api.call("POST", "silences", Api.JSON, Json.write(wish)), Silence.class);
    }

    public void endSilence(String id) throws IOException {
        api.call("DELETE", "silences/" + Api.segment(id), Api.JSON, "");
    }
}
