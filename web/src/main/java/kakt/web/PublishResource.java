package kakt.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.ForbiddenException;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import java.util.concurrent.CompletionStage;
import kakt.server.script.Permit;
import kakt.server.script.Scripts;
import kakt.web.access.Rights;
import kakt.web.openapi.Bodies;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** The two calls that a source makes with its own credentials. */
@Path("/")
@ApplicationScoped
public class PublishResource {
    @Inject
    private Scripts scripts;

    @POST
    @Path("publish")
    @Operation(summary = "Publish values, with a source's credentials")
    @APIResponse(
            responseCode = "200",
            description = "The windows within which it may stay quiet",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Permit.class)))
    @RequestBody(content = @Content(schema = @Schema(implementation = Bodies.Values.class)))
    public Response publish(@Context SecurityContext caller, byte[] body) {
        return Answers.text(Response.Status.OK, scripts.post(source(caller), Inputs.text(body)));
    }

    @GET
    @Path("listen")
    @Operation(summary = "Wait until the server needs values, with a source's credentials")
    @APIResponse(responseCode = "204", description = "It is time to post")
    public CompletionStage<Response> listen(
            @Context SecurityContext caller,
            @Parameter(description = "That of the latest reply") @QueryParam("ticket") @DefaultValue("")
                    String ticket) {
        return scripts.listen(source(caller), ticket)
                .thenApply(rung ->
                        Response.noContent().header("Cache-Control", "no-store").build());
    }

    private String source(SecurityContext caller) {
        return scripts.sourceOf(caller.getUserPrincipal().getName())
                .orElseThrow(() -> new ForbiddenException(Rights.FOR_SOURCES));
    }
}
