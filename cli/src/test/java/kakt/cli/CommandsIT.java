package kakt.cli;

import static kakt.cli.Served.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Served.Shared.class)
class CommandsIT {
    private final Served served;
    private final Shell shell;

    CommandsIT(Served served) {
        this.served = served;
        this.shell = served.shell;
    }

    @Test
    void theReadmesPublisherFiresTheReadmesQuery() throws Exception {
        String readme = Files.readString(Shell.ROOT.resolve("README.md"));
        shell.kakt("apply", shell.file(block(readme, "yaml")), "--prune").succeeded();
        JsonNode login = shell.json("source", "add", "broker-a", "--json");
        String program = block(readme, "java");
        Path source = Files.writeString(
                shell.folder().resolve("Publish.java"),
                program.replace("tcp://127.0.0.1:61616", login.path("url").asText()));
        Shell.Job follower = shell.kakt("alerts", "--follow");
        try {
            new Shell(shell.folder(), Map.of("PASSWORD", login.path("password").asText()))
                    .start(List.of(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            Shell.ROOT.resolve("cli/target/kakt.jar").toString(),
                            source.toString()))
                    .succeeded();
            eventually(() -> follower.out().matches("(?s).*firing +net-exposure.*value 111345\n"));
        } finally {
            follower.process().destroy();
        }
        assertThat(program.lines()).hasSizeLessThanOrEqualTo(10);
    }

    @Test
    void statusShowsMoreQueriesThanAPageHolds() throws Exception {
        List<String> names =
                IntStream.rangeClosed(0, 1000).mapToObj(i -> "paged " + i).toList();
        Path file = shell.file(names.stream()
                .map(name -> "- {name: " + name + ", items: [paged], when: sum > 1}\n")
                .collect(Collectors.joining("", "queries:\n", "")));
        shell.kakt("apply", file).succeeded();
        try {
            assertThat(shell.json("status", "--json")
                            .get("queries")
                            .valueStream()
                            .map(query -> query.get("name").asText()))
                    .containsAll(names)
                    .doesNotHaveDuplicates();
        } finally {
            served.api().apply("queries: [{name: paged, items: [paged], when: sum > 1}]", true, false);
            served.api().deleteQuery("paged");
        }
    }

    @Test
    void appliesShowsAndDeletesAQueryOfAnyName() throws Exception {
        String name = "EUR/USD 温度 #1?.";
        Path file = shell.file("queries: [{name: '" + name + "', items: [x], when: sum > 1}]");

        assertThat(shell.kakt("apply", file, "--dry-run").succeeded()).contains(name + " would be created");
        assertThat(shell.kakt("apply", file).succeeded()).contains(name + " created");
        assertThat(shell.json("apply", file, "--json").findValuesAsText("action"))
                .containsExactly("unchanged");
        assertThat(shell.kakt("status").succeeded()).containsPattern(Pattern.quote(name) + " +waiting");
        shell.kakt("delete", name).succeeded();
        assertThat(shell.json("status", "--json").path("queries").findValuesAsText("name"))
                .doesNotContain(name);
        assertThat(shell.kakt("delete", name).status()).isEqualTo(2);
    }

    @Test
    void aWrongPasswordOrASecondServerExitsWithOne() throws Exception {
        Shell.Job refused = shell.kakt("status", "--url", served.target().url(), "--password", "wrong");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("refused the credentials").hasLineCount(1);

        Shell.Job second = shell.kakt("serve");
        assertThat(second.status()).isEqualTo(1);
        assertThat(second.err()).contains("already running").hasLineCount(1);
    }

    private static String block(String markdown, String language) {
        Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(markdown);
        assertThat(block.find()).isTrue();
        return block.group(1);
    }
}
