package kakt.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import kakt.engine.Outcome;
import kakt.engine.status.QueryStatus;
import kakt.format.QueryFile;
import kakt.server.admin.Administration;
import kakt.server.admin.Glances;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

@Path("/")
@ApplicationScoped
public class QueryResource {
    @Inject
    private Administration administration;

    @Inject
    private Glances glances;

    @POST
    @Path("apply")
    @Operation(summary = "Create or update what a query file has")
    @APIResponse(
            responseCode = "200",
            description = "What changed",
            content =
                    @Content(
                            mediaType = "application/json",
                            schema = @Schema(implementation = Outcome.Difference[].class)))
    @RequestBody(content = @Content(mediaType = "application/yaml", schema = @Schema(type = SchemaType.STRING)))
    public Response apply(
            @Parameter(description = "true removes what the file lacks") @QueryParam("prune") @Nullable String prune,
            @Parameter(description = "true changes nothing") @QueryParam("dryRun") @Nullable String dryRun,
            byte[] file) {
        return Answers.json(administration.apply(
                QueryFile.parse(Inputs.text(file)), Inputs.flag("prune", prune), Inputs.flag("dryRun", dryRun)));
    }

    @GET
    @Path("queries")
    @Operation(summary = "List queries by name")
    @APIResponse(
            responseCode = "200",
            description = "A page; if it is full, the Link header leads to the next",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = QueryStatus[].class)))
    public Response all(@BeanParam Paging paging) {
        Page page = paging.page();
        List<QueryStatus> queries = glances.await(glance -> glance.queriesAfter(page.after(), page.limit()));
        return page.answer("queries", queries, QueryStatus::name);
    }

    @GET
    @Path("queries/{name}")
    @Operation(summary = "Read a query")
    @APIResponse(
            responseCode = "200",
            description = "Its state and bounds",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = QueryStatus.class)))
    public Response one(@PathParam("name") String name) {
        return Answers.json(
                glances.await(glance -> glance.query(name)).orElseThrow(() -> Answers.unknown("query", name)));
    }

    @DELETE
    @Path("queries/{name}")
    @Operation(summary = "Remove a query")
    public void delete(@PathParam("name") String name) {
        if (!administration.deleteQuery(name)) {
            throw Answers.unknown("query", name);
        }
    }
}
