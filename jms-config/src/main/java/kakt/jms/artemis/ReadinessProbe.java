package kakt.jms.artemis;

import jakarta.enterprise.context.ApplicationScoped;
import java.lang.management.ManagementFactory;
import javax.management.ObjectName;
import kakt.jms.Destinations;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Is up while the updates queue has its reader. WildFly finds a probe in an EAR's libraries, but not in its modules. */
@Readiness
@ApplicationScoped
public class ReadinessProbe implements HealthCheck {

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("kakt").status(hasReader()).build();
    }

    private static boolean hasReader() {
        SimpleString updates = SimpleString.of(Destinations.UPDATES);
        try {
            ObjectName queue = ArtemisBroker.NAMES.getQueueObjectName(updates, updates, RoutingType.ANYCAST);
            return (Integer) ManagementFactory.getPlatformMBeanServer().getAttribute(queue, "ConsumerCount") > 0;
        } catch (Exception brokerIsDown) {
            return false;
        }
    }
}
