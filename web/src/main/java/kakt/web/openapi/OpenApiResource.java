package kakt.web.openapi;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Serves the description that the build generates from the resources' annotations. */
@Path("/openapi.json")
@ApplicationScoped
public class OpenApiResource {

    @GET
    @Operation(summary = "Read this description")
    public Response description() {
        return Response.ok(OpenApiResource.class.getResourceAsStream("openapi.json"), MediaType.APPLICATION_JSON_TYPE)
                .build();
    }
}
