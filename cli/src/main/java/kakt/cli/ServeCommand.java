package kakt.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import kakt.cli.server.Environment;
import kakt.cli.server.LocalServer;
import kakt.cli.server.Target;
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
        try (LocalServer server = LocalServer.launch(home, Environment.ports().orElse(new Ports(0)), () -> {})) {
            output.remark("Starting; the log is " + home.log());
            server.awaitReady();
            Target at = server.target();
            String broker = String.valueOf(at.brokerUrl());
            output.result(
                    Map.of("state", "ready", "url", at.url(), "broker", broker),
                    () -> List.of(
                            "Kakt is ready: REST at " + at.url() + "/api, broker at " + broker,
                            "The dashboard is at " + at.url() + "/; sign in as " + at.user() + ", with the password in "
                                    + home.accessFile()));
            server.awaitEnd();
        }
        return 0;
    }
}
