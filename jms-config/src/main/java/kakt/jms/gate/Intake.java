package kakt.jms.gate;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import org.apache.activemq.artemis.api.core.Interceptor;
import org.apache.activemq.artemis.core.protocol.core.ChannelHandler;
import org.apache.activemq.artemis.core.protocol.core.CoreRemotingConnection;
import org.apache.activemq.artemis.core.protocol.core.Packet;
import org.apache.activemq.artemis.core.protocol.core.ServerSessionPacketHandler;
import org.apache.activemq.artemis.core.protocol.core.impl.PacketImpl;
import org.apache.activemq.artemis.spi.core.protocol.RemotingConnection;
import org.apache.activemq.artemis.spi.core.remoting.Connection;

/**
 * Stops reading a core connection while one of its sessions has too much to work through. Artemis queues a session's
 * packets in memory without bound, and trusts the sender to ask for credit first. One that does not would fill the heap,
 * and the sooner for the {@link Brake}.
 */
public final class Intake implements Interceptor {
    private static final long STRETCH_BYTES = 1 << 20;

    /** Artemis has no public way to learn that a session has caught up. */
    private static final Field SESSION_THREAD = sessionThread();

    private final Map<ServerSessionPacketHandler, Arrears> sessions = Collections.synchronizedMap(new WeakHashMap<>());

    @Override
    public boolean intercept(Packet packet, RemotingConnection connection) {
        boolean sends =
                packet.getType() == PacketImpl.SESS_SEND || packet.getType() == PacketImpl.SESS_SEND_CONTINUATION;
        if (sends && connection instanceof CoreRemotingConnection core) {
            count(packet, core);
        }
        return true;
    }

    private void count(Packet packet, CoreRemotingConnection connection) {
        ChannelHandler handler =
                connection.getChannel(packet.getChannelID(), -1).getHandler();
        if (handler instanceof ServerSessionPacketHandler session) {
            sessions.computeIfAbsent(session, any -> new Arrears())
                    .add(packet.getPacketSize(), session, connection.getTransportConnection());
        } else if (handler == null) {
            // There was no such channel, and looking it up has made one.
            connection.removeChannel(packet.getChannelID());
        }
    }

    /** After one stretch it asks to be told when the session is idle, and after a second it waits for that. */
    private static final class Arrears {
        private long bytes;
        private boolean asked;

        synchronized void add(int packetBytes, ServerSessionPacketHandler session, Connection socket) {
            bytes += packetBytes;
            if (asked && bytes > STRETCH_BYTES) {
                socket.setAutoRead(false);
            } else if (bytes > STRETCH_BYTES) {
                asked = true;
                bytes = 0;
                threadOf(session).execute(() -> clear(socket));
            }
        }

        private synchronized void clear(Connection socket) {
            asked = false;
            bytes = 0;
            socket.setAutoRead(true);
        }
    }

    private static Executor threadOf(ServerSessionPacketHandler session) {
        try {
            return (Executor) SESSION_THREAD.get(session);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Field sessionThread() {
        try {
            Field field = ServerSessionPacketHandler.class.getDeclaredField("callExecutor");
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("Kakt does not know this version of Artemis", e);
        }
    }
}
