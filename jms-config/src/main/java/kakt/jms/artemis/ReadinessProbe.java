package kakt.jms.artemis;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.management.ManagementFactory;
import javax.management.ObjectName;
import kakt.jms.Destinations;
import kakt.jms.server.NodeRole;
import kakt.jms.server.PresentRole;
import kakt.jms.server.ThisServer;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Is up while this node reads the updates queue. WildFly finds a probe in an EAR's libraries, but not in its modules. */
@Readiness
@ApplicationScoped
public class ReadinessProbe implements HealthCheck {
    @Inject
    private PresentRole role;

    @Override
    public HealthCheckResponse call() {
        NodeRole present = role.get();
        return HealthCheckResponse.named("kakt")
                .status(present == NodeRole.ACTIVE && (!ThisServer.hasOwnBroker() || hasReader()))
                .withData("role", present.word())
                .build();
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
