package kakt.web.dashboard.trial;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.ServiceUnavailableException;
import jakarta.ws.rs.core.EntityPart;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import kakt.engine.query.Query;
import kakt.format.Json;
import kakt.format.QueryFile;
import kakt.traces.file.TraceException;
import kakt.traces.file.TraceFiles;
import kakt.web.Inputs;
import kakt.web.dashboard.PageJson;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** Tries a query on uploaded traces. One trial runs at a time, so that they take at most one core from the server. */
@Path("/dashboard/trial")
@ApplicationScoped
public class TrialResource {
    private final Semaphore free = new Semaphore(1);

    /** The first part is the {@link Options} as JSON, and each of the others a trace. */
    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(summary = "For the dashboard, and may change: try a query on uploaded traces")
    @APIResponse(
            responseCode = "200",
            description = "What it would have done",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Trial.Findings.class)))
    public Response run(List<EntityPart> parts) throws IOException {
        if (parts.size() < 2) {
            throw new IllegalArgumentException("choose at least one trace");
        }
        Options options = Json.read(Inputs.text(parts.get(0).getContent().readAllBytes()), Options.class);
        Query query = onlyQuery(options.query());
        if (!free.tryAcquire()) {
            throw new ServiceUnavailableException("another trial is running; try again when it has ended");
        }
        try {
            return PageJson.answer(run(query, options, parts.subList(1, parts.size())));
        } finally {
            free.release();
        }
    }

    private static Trial.Findings run(Query query, Options options, List<EntityPart> traces) throws IOException {
        if (traces.size() != options.traces().size()) {
            throw new IllegalArgumentException("the options must name each trace");
        }
        try (Uploads uploads = new Uploads()) {
            for (int i = 0; i < traces.size(); i++) {
                Options.Upload upload = options.traces().get(i);
                uploads.add(upload.name(), upload.item(), traces.get(i).getContent());
            }
            try {
                return Trial.run(query, TraceFiles.open(uploads.arguments(), options.hints()));
            } catch (TraceException e) {
                throw new IllegalArgumentException(uploads.inUsersTerms(String.valueOf(e.getMessage())), e);
            }
        }
    }

    private static Query onlyQuery(String file) {
        List<Query> queries = QueryFile.parse(file).queries();
        if (queries.size() != 1) {
            throw new IllegalArgumentException("a trial takes one query");
        }
        return queries.get(0);
    }
}
