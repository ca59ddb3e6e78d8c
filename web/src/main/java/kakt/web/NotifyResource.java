package kakt.web;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import kakt.engine.notify.Silence;
import kakt.format.Json;
import kakt.format.Quantities;
import kakt.server.notify.Notifications;
import kakt.server.notify.ReceiverStatus;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Receivers and silences. These calls need no turn, so they answer during a backlog too. */
@Path("/")
@ApplicationScoped
public class NotifyResource {
    private static final ObjectReader STRICT =
            Json.mapper().readerFor(Wish.class).with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** A misspelt key is refused, because the silence would be wider than was meant. */
    record Wish(
            @Nullable String query,
            @Nullable Map<String, @Nullable String> match,
            @JsonProperty("for") @Nullable String length,
            @Nullable String comment) {}

    @Inject
    private Notifications notifications;

    @GET
    @Path("receivers")
    @Operation(summary = "List receivers")
    @APIResponse(
            responseCode = "200",
            description = "With their backlogs",
            content =
                    @Content(mediaType = "application/json", schema = @Schema(implementation = ReceiverStatus[].class)))
    public Response receivers() {
        return Answers.json(notifications.receivers());
    }

    @POST
    @Path("receivers/{name}/test")
    @Operation(summary = "Send made-up alerts to a receiver")
    @APIResponse(
            responseCode = "200",
            description = "Why it failed, if it did",
            content =
                    @Content(
                            mediaType = "application/json",
                            schema = @Schema(implementation = Notifications.Trial.class)))
    public Response test(@PathParam("name") String name) {
        return Answers.json(notifications.test(name).orElseThrow(() -> Answers.unknown("receiver", name)));
    }

    @DELETE
    @Path("receivers/{name}")
    @Operation(summary = "Remove a receiver")
    public void remove(@PathParam("name") String name) {
        if (!notifications.remove(name)) {
            throw Answers.unknown("receiver", name);
        }
    }

    @GET
    @Path("silences")
    @Operation(summary = "List silences")
    @APIResponse(
            responseCode = "200",
            description = "Those in force",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Silence[].class)))
    public Response silences() {
        return Answers.json(notifications.silences());
    }

    @POST
    @Path("silences")
    @Operation(summary = "Keep matching alerts from receivers for a time")
    @APIResponse(
            responseCode = "201",
            description = "The silence",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Silence.class)))
    @RequestBody(content = @Content(schema = @Schema(implementation = Wish.class)))
    public Response silence(byte[] body) {
        Wish wish = wish(Inputs.text(body));
        if (wish.length() == null) {
            throw new IllegalArgumentException("a silence needs 'for', such as \"2h\"");
        }
        Map<String, String> match = new HashMap<>();
        if (wish.match() != null) {
            wish.match().forEach((label, value) -> match.put(label, Objects.requireNonNullElse(value, "")));
        }
        return Answers.json(
                Response.Status.CREATED,
                notifications.silence(
                        wish.query(),
                        match,
                        Quantities.millis(wish.length()),
                        Objects.requireNonNullElse(wish.comment(), "")));
    }

    @DELETE
    @Path("silences/{id}")
    @Operation(summary = "End a silence")
    public void endSilence(@PathParam("id") String id) {
        if (!notifications.endSilence(id)) {
            throw Answers.unknown("silence", id);
        }
    }

    private static Wish wish(String json) {
        try {
            return STRICT.readValue(Json.read(json, ObjectNode.class));
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "a silence has the texts 'query', 'for' and 'comment', the object 'match', and nothing else", e);
        }
    }
}
