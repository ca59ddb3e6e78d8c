package kakt.jms.server;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;

/** The three ports of a local server, all shifted by one offset. */
public record Ports(int offset) {
    static final String HOST = "127.0.0.1";

    private static final int HTTP = 8080;
    private static final int MANAGEMENT = 9990;
    private static final int BROKER = 61616;
    private static final int MAX_OFFSET = 65535 - BROKER;

    public Ports {
        if (offset < 0 || offset > MAX_OFFSET) {
            throw new IllegalArgumentException("KAKT_PORT_OFFSET must be from 0 to " + MAX_OFFSET + ", not " + offset);
        }
    }

    public int http() {
        return HTTP + offset;
    }

    /** Serves the health probes. */
    public int management() {
        return MANAGEMENT + offset;
    }

    public int broker() {
        return BROKER + offset;
    }

    void requireFree(InetAddress listen, boolean withBroker) throws IOException {
        try (var anyPort = new ServerSocket()) {
            anyPort.bind(new InetSocketAddress(listen, 0));
        } catch (BindException e) {
            throw new IllegalArgumentException("KAKT_LISTEN is not an address of this machine", e);
        }
        requireFree(listen, http());
        requireFree(InetAddress.getLoopbackAddress(), management());
        if (withBroker) {
            requireFree(listen, broker());
        }
    }

    private static void requireFree(InetAddress address, int port) throws IOException {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(address, port));
        } catch (BindException e) {
            throw new IOException("port " + port + " is in use; set KAKT_PORT_OFFSET to shift all ports", e);
        }
    }
}
