package kakt.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import kakt.cli.server.Environment;
import kakt.cli.server.LocalServer;
import kakt.cli.server.Target;
import kakt.jms.server.Exposure;
import kakt.jms.server.NodeRole;
import kakt.jms.server.Parts;
import kakt.jms.server.Ports;
import kakt.jms.server.ServerHome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "serve", description = "Run the server, with its data in KAKT_HOME (default: .kakt).")
final class ServeCommand implements Callable<Integer> {
    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() throws IOException, InterruptedException {
        ServerHome home = Environment.home();
        Ports ports = Environment.ports().orElse(new Ports(0));
        try (LocalServer server =
                LocalServer.launch(home, ports, Parts.of(System.getenv()), Exposure.of(System.getenv()), () -> {})) {
            output.remark("Starting; the log is " + home.log());
            server.follow(role -> tell(role, server.target(), home));
        }
        return 0;
    }

    private void tell(NodeRole role, Target at, ServerHome home) {
        String broker = String.valueOf(at.brokerUrl());
        boolean isReady = role == NodeRole.ACTIVE;
        output.result(
                Map.of("state", isReady ? "ready" : role.word(), "url", at.url(), "broker", broker),
                () -> isReady
                        ? List.of(
                                "Kakt is ready: REST at " + at.url() + "/api, broker at " + broker,
                                "The dashboard is at " + at.url() + "/; sign in as " + at.user()
                                        + ", with the password in " + home.accessFile())
                        : List.of("Kakt is not serving: " + role.sentence()));
    }
}
