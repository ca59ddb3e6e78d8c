package kakt.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rule alone: nothing here looks a name up or opens a connection. */
class AllowListTest implements AllowList.Resolver {
    private static final Map<String, List<String>> NAMES = Map.of(
            "localhost", List.of("127.0.0.1"),
            "inside.example", List.of("10.1.2.3"),
            "half.example", List.of("10.1.2.3", "203.0.113.9"),
            "sly.example", List.of("203.0.113.9", "169.254.169.254"));

    private final List<String> asked = new ArrayList<>();

    @Override
    public List<InetAddress> addresses(String host) {
        asked.add(host);
        return (AddressRange.isLiteral(host) ? List.of(host) : NAMES.getOrDefault(host, List.of()))
                .stream().map(literal -> AddressRange.parse(literal).first()).toList();
    }

    @Override
    public boolean isOfThisMachine(InetAddress address) {
        return address.isLoopbackAddress();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *                        | http://localhost:9093/            | allowed
            *                        | https://inside.example/           | allowed
            *                        | https://unknown.example/          | allowed
            *                        | http://inside.example:9990/       | allowed
            *                        | http://localhost:9990/            | own management
            *                        | http://[::1]:9990/                | own management
            *                        | http://169.254.169.254/           | link-local
            *                        | http://[::ffff:169.254.169.254]/  | link-local
            *                        | http://[fe80::1]/                 | link-local
            *                        | http://[fd00:ec2::254]/           | link-local
            *                        | http://100.100.100.200/           | link-local
            *                        | http://sly.example/               | link-local
            *                        | ftp://inside.example/             | not one of HTTP
            *, 169.254.7.7           | http://169.254.7.7/               | allowed
            *, 169.254.7.7           | http://169.254.169.254/           | link-local
            0.0.0.0/0                | http://169.254.169.254/           | link-local
            sly.example              | http://sly.example/               | link-local
            127.0.0.1                | http://localhost:9990/            | own management
            127.0.0.1:9990           | http://localhost:9990/            | allowed
            [::1]:9990               | http://[::1]:9990/                | allowed
            Hooks.Example            | https://hooks.EXAMPLE./a          | allowed
            hooks.example            | https://hooks.example@b.example/  | not in
            hooks.example            | https://hooks.example.b.example/  | not in
            hooks.example            | http://localhost/                 | not in
            hooks.example:443        | https://hooks.example/            | allowed
            hooks.example:443        | http://hooks.example/             | not in
            *.hooks.example          | https://a.b.hooks.example/        | allowed
            *.hooks.example          | https://myhooks.example/          | not in
            10.0.0.0/8 fd12::/16     | http://inside.example/            | allowed
            10.0.0.0/8 fd12::/16     | http://[fd12::5]/                 | allowed
            10.0.0.0/8               | http://half.example/              | not in
            10.0.0.0/8               | http://unknown.example/           | not in
            10.0.0.0/8:80            | http://11.0.0.1/                  | not in
            """)
    void judgesTheNameAndEveryAddress(String list, URI url, String verdict) {
        assertThat(new AllowList(list, 9990, this).refusal(url).orElse("allowed"))
                .contains(verdict)
                .doesNotContain(url.getHost());
    }

    @Test
    void aheadOfACallItLooksUpOnlyWhatIsNotListedByName() {
        AllowList list = new AllowList("sly.example, 10.0.0.0/8", 9990, this);

        assertThat(list.refusalAhead(URI.create("http://sly.example/"))).isEmpty();
        assertThat(list.refusalAhead(URI.create("http://half.example/"))).isPresent();
        assertThat(asked).containsExactly("half.example");
        assertThat(new AllowList("*", 9990, this).refusalAhead(URI.create("http://169.254.169.254/")))
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://hooks.example", "10.0.0.0/33", "10.0.0.256", "a.*.example", "10.0.0.0/x", "10.1"})
    void aWrongEntryIsNamed(String entry) {
        assertThatThrownBy(() -> new AllowList("ok.example," + entry, 9990, this))
                .hasMessageContainingAll("KAKT_ALLOWED_HOSTS", "'" + entry + "'");
    }
}
