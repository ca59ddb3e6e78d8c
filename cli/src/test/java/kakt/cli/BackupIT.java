package kakt.cli;

import static kakt.cli.Served.eventually;
import static kakt.engine.alert.Alert.State.FIRING;
import static kakt.engine.alert.Alert.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import kakt.cli.server.Api;
import kakt.cli.server.Target;
import kakt.client.Source;
import kakt.engine.alert.Alert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Served.Shared.class)
class BackupIT {
    private final Served served;
    private final Shell shell;

    BackupIT(Served served) {
        this.served = served;
        shell = served.shell;
    }

    @Test
    void aRestoredServerGoesOnAndItsReceiversEndUpRight() throws Exception {
        Path file = shell.folder().resolve("backup.kakt");
        try (Webhook hook = new Webhook()) {
            served.apply("""
                    queries: [{name: early, items: [E], when: sum > 1}, {name: late, items: [L], when: sum > 1}]
                    notify: [{name: hook, webhook: '%s'}]
                    """.formatted(hook.url()));
            String password = served.password("saved");
            try (Source source = Source.connect(served.target().brokerUrl(), "saved", password)) {
                source.update("E", 2);
                eventually(() -> hook.heard().size() == 1);
                shell.kakt("backup", file).succeeded();
                source.update("L", 2);
                eventually(() -> hook.heard().size() == 2);
            }
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
            assertThatIOException()
                    .isThrownBy(() -> download("saved", password))
                    .withMessageContaining("refused");
            List<Alert> before = hook.heard();
            served.password("saved");

            restore(file);

            try (Source source = Source.connect(served.target().brokerUrl(), "saved", password)) {
                source.update("E", 0);
                eventually(() -> hook.firstHeard().size() == 5);
            }
            List<Alert> after = hook.firstHeard().subList(2, 5);
            assertThat(after)
                    .extracting(Alert::state, Alert::incident)
                    .containsExactly(
                            tuple(RESOLVED, before.get(1).id()),
                            tuple(FIRING, before.get(0).id()),
                            tuple(RESOLVED, before.get(0).id()));
            assertThat(after).allMatch(alert -> alert.sequence() > before.get(1).sequence());
            assertThat(served.alerts("early")).containsExactly(before.get(0), after.get(1), after.get(2));
            served.apply("queries: []");
        }
    }

    private void restore(Path file) throws Exception {
        Shell.Job tooEarly = shell.kakt("restore", file, "--replace");
        assertThat(tooEarly.status()).isEqualTo(1);
        assertThat(tooEarly.err()).contains("already running");
        served.close();

        Shell.Job unasked = shell.kakt("restore", file);
        assertThat(unasked.status()).isEqualTo(2);
        assertThat(unasked.err()).contains("not empty").hasLineCount(1);
        Shell.Job asked = shell.kakt("restore", file, "--replace");
        assertThat(asked.succeeded()).startsWith("restored 2 queries");
        assertThat(Path.of(asked.err().strip().replaceFirst(".* saved in ", "")))
                .isNotEmptyFile();
        served.start();
    }

    private void download(String user, String password) throws Exception {
        new Api(new Target(served.target().url(), null, user, password)).download("backup", shell.file(""));
    }
}
