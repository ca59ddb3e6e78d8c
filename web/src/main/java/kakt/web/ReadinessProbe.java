package kakt.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import kakt.server.turn.Turns;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

@Readiness
@ApplicationScoped
public class ReadinessProbe implements HealthCheck {
    @Inject
    private Turns turns;

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("kakt").status(turns.haveBegun()).build();
    }
}
