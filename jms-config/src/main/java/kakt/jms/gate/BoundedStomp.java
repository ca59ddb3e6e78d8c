package kakt.jms.gate;

import io.netty.channel.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.activemq.artemis.api.core.BaseInterceptor;
import org.apache.activemq.artemis.core.protocol.stomp.StompConnection;
import org.apache.activemq.artemis.core.protocol.stomp.StompFrame;
import org.apache.activemq.artemis.core.protocol.stomp.StompFrameInterceptor;
import org.apache.activemq.artemis.core.protocol.stomp.StompProtocolManagerFactory;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnection;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.plugin.ActiveMQServerConnectionPlugin;
import org.apache.activemq.artemis.spi.core.protocol.ProtocolManager;
import org.apache.activemq.artemis.spi.core.protocol.RemotingConnection;

/**
 * Artemis's STOMP, with a {@link FrameLimit} on each connection. Artemis gathers a frame on the heap whatever its size,
 * even before a login. The broker finds this class as a service, after its own.
 */
public final class BoundedStomp extends StompProtocolManagerFactory {
    @Override
    @SuppressWarnings("rawtypes") // Artemis declares them so.
    public ProtocolManager createProtocolManager(
            ActiveMQServer server,
            Map<String, Object> parameters,
            List<BaseInterceptor> incoming,
            List<BaseInterceptor> outgoing)
            throws Exception {
        if (server.getBrokerConnectionPlugins().stream().noneMatch(Watcher.class::isInstance)) {
            server.registerBrokerPlugin(new Watcher());
        }
        List<BaseInterceptor> watched = new ArrayList<>(incoming);
        watched.add(new Watcher());
        return super.createProtocolManager(server, parameters, watched, outgoing);
    }

    private static final class Watcher implements ActiveMQServerConnectionPlugin, StompFrameInterceptor {
        @Override
        public void afterCreateConnection(RemotingConnection connection) {
            if (connection instanceof StompConnection stomp) {
                channel(stomp).ifPresent(channel -> channel.pipeline().addFirst(new FrameLimit(stomp)));
            }
        }

        @Override
        public boolean intercept(StompFrame frame, RemotingConnection connection) {
            channel(connection)
                    .map(channel -> channel.pipeline().get(FrameLimit.class))
                    .ifPresent(FrameLimit::frameEnded);
            return true;
        }

        private static Optional<Channel> channel(RemotingConnection connection) {
            return connection.getTransportConnection() instanceof NettyConnection netty
                    ? Optional.of(netty.getNettyChannel())
                    : Optional.empty();
        }
    }
}
