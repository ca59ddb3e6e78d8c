package kakt.jms.gate;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.concurrent.TimeUnit;
import kakt.jms.codec.Codec;
import org.apache.activemq.artemis.core.protocol.stomp.Stomp;
import org.apache.activemq.artemis.core.protocol.stomp.StompConnection;
import org.apache.activemq.artemis.core.protocol.stomp.StompFrame;

/** Counts the bytes of the STOMP frame that is arriving, and ends the connection with an error if they are too many. */
final class FrameLimit extends ChannelInboundHandlerAdapter {
    /** Up to here, a message that is too long becomes a dead letter as in any other protocol. */
    private static final long MOST_BYTES = 2L * Codec.MAX_BYTES;

    /** Closing at once would reset the connection, and the sender would never read the error. */
    private static final long LINGER_SECONDS = 5;

    private final StompConnection connection;
    private long bytes;
    private boolean refused;

    FrameLimit(StompConnection connection) {
        this.connection = connection;
    }

    void frameEnded() {
        bytes = 0;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
        ByteBuf read = (ByteBuf) message;
        bytes += read.readableBytes();
        if (!refused && bytes <= MOST_BYTES) {
            context.fireChannelRead(read);
            return;
        }
        read.release();
        if (!refused) {
            refuse(context);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Closing a channel that is closed already does nothing.
    private void refuse(ChannelHandlerContext context) throws Exception {
        refused = true;
        context.executor().schedule(() -> context.channel().close(), LINGER_SECONDS, TimeUnit.SECONDS);
        StompFrame error = new StompFrame(Stomp.Responses.ERROR);
        error.addHeader(Stomp.Headers.Error.MESSAGE, "a frame may have at most " + (MOST_BYTES >> 20) + " MiB");
        connection.physicalSend(error);
    }
}
