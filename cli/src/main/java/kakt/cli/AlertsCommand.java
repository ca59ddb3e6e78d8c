package kakt.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import kakt.cli.server.Api;
import kakt.engine.alert.Alert;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "alerts", description = "List alerts, oldest first, one per line.")
final class AlertsCommand implements Callable<Integer> {
    private static final long ASK_EVERY_MILLIS = 200;

    @Option(
            names = {"-f", "--follow"},
            description = "Go on printing new alerts, across restarts of the server.")
    boolean follow;

    @Option(names = "--after", paramLabel = "SEQUENCE", description = "Skip alerts up to this sequence number.")
    long after;

    @Mixin
    final Output output = new Output();

    @Mixin
    final ServerOptions server = new ServerOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Api api = server.api();
        api.alerts(after, this::print);
        if (follow) {
            follow(api);
        }
        return 0;
    }

    /** Asks by sequence number rather than subscribing, so that no alert is missed or repeated. */
    private void follow(Api api) throws IOException, InterruptedException {
        boolean down = false;
        // The stream's error flag is the one sign that the reader, such as head, has left.
        while (!System.out.checkError()) {
            Thread.sleep(ASK_EVERY_MILLIS);
            try {
                api.alerts(after, this::print);
                down = false;
            } catch (Api.Unavailable e) {
                if (!down) {
                    output.remark("kakt: the server is away; waiting for it");
                }
                down = true;
            }
        }
    }

    private void print(Alert alert) {
        output.result(alert, () -> List.of(Text.alert(alert)));
        after = alert.sequence();
    }
}
