package kakt.web.dashboard;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import kakt.engine.alert.Alert;
import kakt.format.Json;
import kakt.server.admin.Administration;
import kakt.server.admin.Glances;
import kakt.server.store.AlertHistory;
import kakt.web.Answers;
import kakt.web.Inputs;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** What only the page asks for. Names are parameters here, as no browser sends a path segment such as {@code ..}. */
@Path("/dashboard")
@ApplicationScoped
public class PageResource {
    private static final int MOST_ALERTS = 500;

    @Inject
    private Glances glances;

    @Inject
    private Administration administration;

    @Inject
    private AlertHistory history;

    @GET
    @Path("query")
    @Operation(summary = "For the dashboard, and may change: a query's definition")
    @APIResponse(
            responseCode = "200",
            description = "As the editor shows it",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Definition.class)))
    public Response definition(@QueryParam("name") @DefaultValue("") String name) {
        return glances.await(glance -> glance.query(name))
                .map(status -> PageJson.answer(Definition.of(status.definition())))
                .orElseThrow(() -> Answers.unknown("query", name));
    }

    @DELETE
    @Path("query")
    @Operation(summary = "For the dashboard, and may change: remove a query")
    public void delete(@QueryParam("name") @DefaultValue("") String name) {
        if (!administration.deleteQuery(name)) {
            throw Answers.unknown("query", name);
        }
    }

    @GET
    @Path("alerts")
    @Operation(summary = "For the dashboard, and may change: list alerts")
    @APIResponse(
            responseCode = "200",
            description = "Newest first",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = AlertLine[].class)))
    public Response alerts(
            @QueryParam("before") @Nullable String before,
            @QueryParam("query") @Nullable String query,
            @QueryParam("state") @Nullable String state,
            @QueryParam("limit") @DefaultValue("50") String limit) {
        long sequence = before == null ? Long.MAX_VALUE : Inputs.number("before", before, 1, Long.MAX_VALUE);
        int most = (int) Inputs.number("limit", limit, 1, MOST_ALERTS);
        return PageJson.answer(history.before(sequence, query, state, most).stream()
                .map(stored -> AlertLine.of(Json.read(stored.json(), Alert.class)))
                .toList());
    }
}
