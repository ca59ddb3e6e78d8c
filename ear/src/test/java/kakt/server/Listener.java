package kakt.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import kakt.jms.Destinations;
import org.jboss.as.controller.client.ModelControllerClient;
import org.jboss.as.controller.client.helpers.Operations;
import org.jboss.dmr.ModelNode;

/** The message-driven bean and its queue, as WildFly's management sees them. */
final class Listener implements AutoCloseable {
    private static final ModelNode BEAN = Operations.createAddress(
            "deployment",
            "kakt.ear",
            "subdeployment",
            "kakt-ejb.jar",
            "subsystem",
            "ejb3",
            "message-driven-bean",
            "UpdatesListener");
    private static final ModelNode QUEUE = Operations.createAddress(
            "subsystem", "messaging-activemq", "server", "kakt", "queue", Destinations.UPDATES);

    private final ModelControllerClient management =
            ModelControllerClient.Factory.create(InetAddress.getLoopbackAddress(), TestHome.PORTS.management());

    void holdUp() throws IOException {
        execute(Operations.createOperation("stop-delivery", BEAN));
    }

    void letGo() throws IOException {
        execute(Operations.createOperation("start-delivery", BEAN));
    }

    /** All that has ever been put on the queue, ticks and reads included. */
    long messagesQueued() throws IOException {
        return execute(Operations.createReadAttributeOperation(QUEUE, "messages-added"))
                .asLong();
    }

    @Override
    public void close() throws IOException {
        management.close();
    }

    private ModelNode execute(ModelNode operation) throws IOException {
        ModelNode result = management.execute(operation);
        assertThat(Operations.isSuccessfulOutcome(result)).as(result::toString).isTrue();
        return Operations.readResult(result);
    }
}
