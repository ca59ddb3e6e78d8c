package kakt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import kakt.format.Json;
import org.jspecify.annotations.Nullable;

/** An error in the form of RFC 9457, with the line of the query file if one is at fault. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Problem(
        int status, String title, String detail, @Nullable Integer line) {
    static final String MEDIA_TYPE = "application/problem+json";

    static Problem of(Response.StatusType status, @Nullable String detail) {
        String title = status.getReasonPhrase();
        return new Problem(status.getStatusCode(), title, Objects.requireNonNullElse(detail, title), null);
    }

    Problem atLine(int number) {
        return new Problem(status, title, detail, number);
    }

    byte[] bytes() {
        return Json.write(this).getBytes(UTF_8);
    }
}
