package kakt.web.metrics;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import kakt.server.metrics.Meters;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

@Path("/metrics")
@ApplicationScoped
public class MetricsResource {

    @Inject
    private Meters meters;

    @Inject
    private AggregatorMeters aggregator;

    @Inject
    private ReceiverMeters receivers;

    @GET
    @Operation(summary = "Read the metrics, in Prometheus's text format")
    @APIResponse(responseCode = "200", content = @Content(mediaType = "text/plain"))
    public synchronized Response scrape() {
        aggregator.refresh();
        receivers.refresh();
        return Response.ok(meters.scrape(), "text/plain; version=0.0.4; charset=utf-8")
                .header("Cache-Control", "no-store")
                .build();
    }
}
