package kakt.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import kakt.engine.alert.Alert;
import kakt.engine.memory.Unjudged;
import kakt.server.outlet.DeadLetters;
import kakt.server.store.AlertLog;
import kakt.server.store.StoredAlert;
import kakt.server.traffic.Tolls;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** What has happened. These calls need no turn, so they answer during a backlog too. */
@Path("/")
@ApplicationScoped
public class HistoryResource {
    private static final int MOST_ALERTS = 10_000;
    private static final int MOST_STRETCHES = 1000;

    record Stretch(String query, Instant from, Instant to) {
        Stretch(Unjudged stretch) {
            this(stretch.query(), Instant.ofEpochMilli(stretch.fromMillis()), Instant.ofEpochMilli(stretch.toMillis()));
        }
    }

    @Inject
    private AlertLog log;

    @Inject
    private DeadLetters deadLetters;

    @Inject
    private Tolls tolls;

    @GET
    @Path("alerts")
    @Operation(summary = "List alerts")
    @APIResponse(
            responseCode = "200",
            description = "Oldest first",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Alert[].class)))
    public Response alerts(
            @Parameter(description = "The last sequence number seen") @QueryParam("after") @DefaultValue("0")
                    String after,
            @Parameter(description = "From 1 to 10000") @QueryParam("limit") @DefaultValue("1000") String limit) {
        List<StoredAlert> alerts = log.after(
                Inputs.number("after", after, 0, Long.MAX_VALUE), (int) Inputs.number("limit", limit, 1, MOST_ALERTS));
        return Answers.array(alerts.stream().map(StoredAlert::json));
    }

    @GET
    @Path("dead-letters")
    @Operation(summary = "List the latest refused messages")
    @APIResponse(
            responseCode = "200",
            description = "Oldest first",
            content =
                    @Content(
                            mediaType = "application/json",
                            schema = @Schema(implementation = DeadLetters.Letter[].class)))
    public Response deadLetters() {
        return Answers.array(deadLetters.latest().stream());
    }

    @GET
    @Path("traffic")
    @Operation(summary = "Compare each source's bytes with those of sending every update")
    @APIResponse(
            responseCode = "200",
            description = "Of the sources that hold windows",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Tolls.Toll[].class)))
    public Response traffic() {
        return Answers.json(tolls.all());
    }

    @GET
    @Path("unjudged")
    @Operation(summary = "List the latest stretches in which a query could not be judged")
    @APIResponse(
            responseCode = "200",
            description = "Oldest first",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Stretch[].class)))
    public Response unjudged() {
        return Answers.json(
                log.latestUnjudged(MOST_STRETCHES).stream().map(Stretch::new).toList());
    }
}
