package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Scanner;

/** Enough of STOMP to learn what the broker allows. Each call returns whether it did. */
final class Stomp implements AutoCloseable {
    private final Socket socket;
    private final Scanner frames;

    Stomp() throws IOException {
        this(new Socket(InetAddress.getLoopbackAddress(), TestHome.PORTS.broker()));
    }

    Stomp(Socket socket) throws IOException {
        this.socket = socket;
        socket.setSoTimeout(30_000);
        frames = new Scanner(socket.getInputStream(), UTF_8).useDelimiter("\0");
    }

    /** A null user gives no credentials. */
    boolean connect(String user, String password) throws IOException {
        String login = user == null ? "" : "\nlogin:" + user + "\npasscode:" + password;
        return exchange("CONNECT\naccept-version:1.2\nhost:kakt" + login).startsWith("CONNECTED");
    }

    boolean send(String queue) throws IOException {
        return isTaken("SEND\ndestination:" + queue + "\nitem:by-stomp\nvalue:1");
    }

    boolean subscribe(String topic) throws IOException {
        return isTaken("SUBSCRIBE\nid:1\ndestination:" + topic);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private boolean isTaken(String head) throws IOException {
        return exchange(head + "\nreceipt:1").startsWith("RECEIPT");
    }

    private String exchange(String head) throws IOException {
        socket.getOutputStream().write((head + "\n\n\0").getBytes(UTF_8));
        return frames.hasNext() ? frames.next().strip() : "";
    }
}
