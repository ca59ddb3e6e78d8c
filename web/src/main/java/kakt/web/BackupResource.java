package kakt.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import kakt.server.store.Backups;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** A backup holds every secret, so it is for operators alone. */
@Path("backup")
@ApplicationScoped
public class BackupResource {
    private static final String GZIP = "application/gzip";

    @Inject
    private Backups backups;

    @GET
    @Operation(summary = "Download a backup, secrets included")
    @APIResponse(responseCode = "200", description = "For kakt restore", content = @Content(mediaType = GZIP))
    public Response backup() {
        StreamingOutput body = backups::write;
        return Response.ok(body, GZIP)
                .header("Cache-Control", "no-store")
                .header("Content-Disposition", "attachment; filename=backup.kakt")
                .build();
    }
}
