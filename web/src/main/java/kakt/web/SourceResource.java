package kakt.web;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import kakt.engine.status.SourceStatus;
import kakt.format.Json;
import kakt.server.admin.Administration;
import kakt.server.admin.Glances;
import kakt.server.login.Logins;
import kakt.server.script.Scripts;
import kakt.web.openapi.Bodies;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

@Path("/sources")
@ApplicationScoped
public class SourceResource {
    @Inject
    private Administration administration;

    @Inject
    private Glances glances;

    @Inject
    private Logins logins;

    @Inject
    private Scripts scripts;

    @GET
    @Operation(summary = "List sources by name")
    @APIResponse(
            responseCode = "200",
            description = "A page; if it is full, the Link header leads to the next",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = SourceStatus[].class)))
    public Response all(@BeanParam Paging paging) {
        Page page = paging.page();
        List<SourceStatus> sources = glances.await(glance -> glance.sourcesAfter(page.after(), page.limit()));
        return page.answer("sources", sources, SourceStatus::name);
    }

    @GET
    @Path("{name}")
    @Operation(summary = "Read a source")
    @APIResponse(
            responseCode = "200",
            description = "Its state and items",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = SourceStatus.class)))
    public Response one(@PathParam("name") String name) {
        return Answers.json(glances.await(glance -> glance.sourceWithItems(name))
                .orElseThrow(() -> Answers.unknown("source", name)));
    }

    @POST
    @Operation(summary = "Create a source if it is new, and issue its credentials")
    @APIResponse(
            responseCode = "201",
            description = "Shown once",
            content =
                    @Content(
                            mediaType = "application/json",
                            schema = @Schema(implementation = Administration.Credentials.class)))
    @RequestBody(content = @Content(schema = @Schema(implementation = Bodies.NewSource.class)))
    public Response issueCredentials(
            @Parameter(description = "true replaces the credentials that it has") @QueryParam("rotate") @Nullable
                    String rotate,
            byte[] body) {
        String name = name(Json.read(Inputs.text(body), JsonNode.class).path("name"));
        Administration.Credentials issued = administration
                .issueCredentials(name, Inputs.flag("rotate", rotate))
                .orElseThrow(() -> new ClientErrorException(
                        "the source '" + name + "' has credentials already; rotate them to get new ones",
                        Response.Status.CONFLICT));
        scripts.dismiss(name);
        return Answers.json(Response.Status.CREATED, issued);
    }

    @PUT
    @Operation(summary = "Create those of the sources that do not exist, without credentials")
    @RequestBody(content = @Content(schema = @Schema(implementation = String[].class)))
    public void add(byte[] body) {
        administration.addSources(Json.readList(Inputs.text(body), JsonNode.class).stream()
                .map(SourceResource::name)
                .toList());
    }

    @DELETE
    @Path("{name}")
    @Operation(summary = "Remove a source with its last values and its login")
    public void delete(@PathParam("name") String name) {
        if (!administration.deleteSource(name)) {
            throw Answers.unknown("source", name);
        }
    }

    @DELETE
    @Path("{name}/login")
    @Operation(summary = "Revoke a source's credentials, and end its connections; the source stays")
    public void revoke(@PathParam("name") String name) {
        if (!logins.revokeFromSource(name)) {
            throw new NotFoundException("there is no source '" + name + "' with credentials");
        }
        scripts.dismiss(name);
    }

    private static String name(JsonNode name) {
        if (!name.isTextual()) {
            throw new IllegalArgumentException("a source's name must be given, as a JSON string");
        }
        return name.textValue();
    }
}
