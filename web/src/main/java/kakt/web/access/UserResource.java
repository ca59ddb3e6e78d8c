package kakt.web.access;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import kakt.format.Json;
import kakt.server.login.Users;
import kakt.web.Answers;
import kakt.web.Inputs;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

@Path("/users")
@ApplicationScoped
public class UserResource {
    @Inject
    private Users users;

    @GET
    @Operation(summary = "List the named users")
    @APIResponse(
            responseCode = "200",
            description = "By name",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Users.User[].class)))
    public Response all() {
        return Answers.json(users.all());
    }

    @POST
    @Operation(summary = "Add a viewer or an operator, with a generated password")
    @APIResponse(
            responseCode = "201",
            description = "Shown once",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Users.NewUser.class)))
    @RequestBody(content = @Content(schema = @Schema(implementation = Users.User.class)))
    public Response add(
            @Parameter(description = "true replaces the password and the role of a user who exists")
                    @QueryParam("rotate")
                    @Nullable
                    String rotate,
            byte[] body) {
        JsonNode wish = Json.read(Inputs.text(body), JsonNode.class);
        String name = wish.path("name").asText("");
        return Answers.json(
                Response.Status.CREATED,
                users.add(name, wish.path("role").asText(), Inputs.flag("rotate", rotate))
                        .orElseThrow(() -> new ClientErrorException(
                                "the user '" + name + "' exists already; rotate to get a new password",
                                Response.Status.CONFLICT)));
    }

    @DELETE
    @Path("{name}")
    @Operation(summary = "Revoke a user, and end their connections and streams")
    public void revoke(@PathParam("name") String name) {
        if (!users.revoke(name)) {
            throw Answers.unknown("user", name);
        }
    }
}
