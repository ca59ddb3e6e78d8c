package kakt.web.access;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.CookieParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import kakt.server.login.Caller;
import kakt.server.login.Role;
import kakt.web.Answers;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

@Path("/session")
@ApplicationScoped
public class SessionResource {
    /** Only a browser that signed in at the OIDC provider can sign out. */
    public record Session(String user, Role role, boolean canSignOut) {}

    @Inject
    private Sessions sessions;

    @GET
    @Operation(summary = "Say who is calling")
    @APIResponse(
            responseCode = "200",
            description = "The name and the role",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Session.class)))
    public Response whoAmI(
            @Context SecurityContext context, @CookieParam(Sessions.COOKIE) @DefaultValue("") String session) {
        Caller caller = Rights.caller(context);
        return Answers.json(
                new Session(caller.name(), caller.role(), sessions.find(session).isPresent()));
    }

    @DELETE
    @Operation(summary = "End the browser's OIDC session")
    public void signOut(@CookieParam(Sessions.COOKIE) @DefaultValue("") String session) {
        sessions.close(session);
    }
}
