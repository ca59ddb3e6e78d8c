package kakt.cli.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import kakt.format.Json;

/** The calls of the {@link Api} on logins. */
public record AccessApi(Api api) {
    public record User(String name, String role) {}

    public List<User> users() throws IOException {
        return Json.readList(api.get("users"), User.class);
    }

    /** Returns the user's credentials. */
    public JsonNode addUser(String name, String role, boolean rotate) throws IOException {
        String body = Json.write(Map.of("name", name, "role", role));
        return Json.read(api.call("POST", "users?rotate=" + rotate, Api.JSON, body), JsonNode.class);
    }

    public void revokeUser(String name) throws IOException {
        api.call("DELETE", "users/" + Api.segment(name), Api.JSON, "");
    }

    public void revokeSource(String name) throws IOException {
        api.call("DELETE", "sources/" + Api.segment(name) + "/login", Api.JSON, "");
    }
}
