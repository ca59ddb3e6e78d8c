package kakt.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.Response.Status;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletionStage;
import kakt.engine.Decimal;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Reading;
import kakt.engine.status.NetworkStatus;
import kakt.format.Quantities;
import kakt.server.admin.Administration;
import kakt.server.hub.Busways;
import kakt.server.hub.Requests;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

@Path("/")
@ApplicationScoped
public class HubResource {
    /** An item with no value has no time either. */
    record Value(
            String item,
            @Nullable Decimal value,
            @Nullable Instant time,
            boolean stale,
            @Nullable String hub) {}

    @Inject
    private Administration administration;

    @Inject
    private Requests requests;

    @Inject
    private Busways busways;

    @GET
    @Path("hubs")
    @Operation(summary = "Read the hubs, routes and links")
    @APIResponse(
            responseCode = "200",
            description = "Empty without hubs",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = NetworkStatus.class)))
    public Response network() {
        return Answers.json(administration.network());
    }

    @GET
    @Path("values")
    @Operation(summary = "Get current values, across hubs")
    @APIResponse(
            responseCode = "200",
            description = "One for each item",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Value[].class)))
    public CompletionStage<Response> values(
            @QueryParam("item") List<String> items,
            @Parameter(description = "How old a cached value may be, such as 5s") @QueryParam("maxAge") @Nullable
                    String maxAge,
            @Parameter(description = "The hub or host that asks") @QueryParam("from") @Nullable String from) {
        return requests.get(from, items, maxAge == null ? 0 : Quantities.millis(maxAge))
                .thenApply(this::reply);
    }

    private Response reply(Answer answer) {
        Answer.Failure failure = answer.failure();
        if (failure == null) {
            return Answers.json(answer.readings().stream().map(this::value).toList());
        }
        Status status = switch (failure.kind()) {
            case UNKNOWN -> Status.NOT_FOUND;
            case BUSY -> Status.SERVICE_UNAVAILABLE;
            case TIMED_OUT -> Status.GATEWAY_TIMEOUT;
        };
        return new ProblemMapper().toResponse(new WebApplicationException(failure.reason(), status));
    }

    private Value value(Reading reading) {
        Instant time = reading.value() == null ? null : Instant.ofEpochMilli(reading.timeMillis());
        return new Value(reading.item(), reading.value(), time, reading.stale(), busways.holder(reading.item()));
    }
}
