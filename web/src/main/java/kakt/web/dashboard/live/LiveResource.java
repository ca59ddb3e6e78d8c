package kakt.web.dashboard.live;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.sse.Sse;
import jakarta.ws.rs.sse.SseEventSink;
import kakt.web.Answers;
import kakt.web.Inputs;
import kakt.web.access.Rights;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** Streams one view as server-sent events: a frame at once, and then about one a second. */
@Path("/dashboard/live/{view}")
@ApplicationScoped
public class LiveResource {
    @Inject
    private Audience audience;

    @Inject
    private Recorder recorder;

    @GET
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(summary = "For the dashboard, and may change: stream a view")
    @APIResponse(responseCode = "200", description = "Server-sent events")
    public void watch(
            @PathParam("view") String kind,
            @QueryParam("name") @DefaultValue("") String name,
            @QueryParam("search") @DefaultValue("") String search,
            @QueryParam("state") @DefaultValue("all") String state,
            @QueryParam("page") @DefaultValue("1") String pageText,
            @Context SseEventSink sink,
            @Context Sse sse,
            @Context SecurityContext security) {
        int page = (int) Inputs.number("page", pageText, 1, Integer.MAX_VALUE);
        View<?> view = switch (kind) {
            case "queries" -> new QueriesView(recorder.trends(), Search.of(search), Standing.named(state), page);
            case "query" -> new QueryView(recorder.trends(), name, page);
            case "sources" -> new SourcesView(Search.of(search), page);
            case "source" -> new SourceView(name, page);
            case "pulse" -> new PulseView();
            default -> throw Answers.unknown("view", kind);
        };
        audience.admit(new Viewer<>(view, sink, sse, Rights.caller(security)));
    }
}
