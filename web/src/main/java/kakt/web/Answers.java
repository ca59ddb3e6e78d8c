package kakt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.format.Json;

/** Replies in the one JSON form that the topic and the command line use too. */
public final class Answers {
    private Answers() {}

    public static Response json(Object value) {
        return json(Response.Status.OK, value);
    }

    public static Response json(Response.Status status, Object value) {
        return text(status, Json.write(value));
    }

    public static NotFoundException unknown(String kind, String name) {
        return new NotFoundException("there is no " + kind + " '" + name + "'");
    }

    /** An array of elements that are JSON already. */
    static Response array(Stream<String> elements) {
        return text(Response.Status.OK, elements.collect(Collectors.joining(",", "[", "]")));
    }

    static Response text(Response.Status status, String json) {
        return Response.status(status)
                .type(MediaType.APPLICATION_JSON_TYPE)
                .header("Cache-Control", "no-store")
                .entity(json.getBytes(UTF_8))
                .build();
    }
}
