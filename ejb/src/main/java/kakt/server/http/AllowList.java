package kakt.server.http;

import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where polls and notifications may go. A host must be listed by its name, or have only listed addresses. Whatever its
 * name, a link-local or cloud metadata address must be listed by itself, and so must the server's own management, with
 * its port. No refusal quotes the URL, which may hold a secret.
 */
public final class AllowList {
    static final String VARIABLE = "KAKT_ALLOWED_HOSTS";
    static final String ANY_HOST = "*";

    private static final List<AddressRange> METADATA = Stream.of(
                    "169.254.0.0/16", // link-local, where most clouds hand out the machine's credentials
                    "fe80::/10",
                    "64:ff9b::a9fe:0/112", // the first of these, through NAT64
                    "fd00:ec2::/32", // AWS
                    "fd20:ce::254", // Google Cloud
                    "168.63.129.16", // Azure
                    "100.100.100.200", // Alibaba Cloud
                    "192.0.0.192") // Oracle Cloud
            .map(AddressRange::parse)
            .toList();

    /** What the rule must ask of the network. */
    public interface Resolver {
        /** None if the host is unknown. */
        List<InetAddress> addresses(String host);

        boolean isOfThisMachine(InetAddress address);
    }

    private final List<Allowance> entries;
    private final int managementPort;
    private final Resolver resolver;

    /** Takes the variable's value, and refuses a wrong one with an {@link IllegalArgumentException}. */
    public AllowList(String text, int managementPort, Resolver resolver) {
        entries = Stream.of(text.split("[,\\s]+"))
                .filter(entry -> !entry.isEmpty())
                .map(AllowList::entry)
                .toList();
        this.managementPort = managementPort;
        this.resolver = resolver;
    }

    /** Why the URL may not be called now. It may wait for a name server. */
    Optional<String> refusal(URI url) {
        return refusal(url, /* looksUpListedNames= */ true);
    }

    /** As {@link #refusal}, but asks a name server only about names that are not listed; a file may have thousands. */
    Optional<String> refusalAhead(URI url) {
        return refusal(url, /* looksUpListedNames= */ false);
    }

    private Optional<String> refusal(URI url, boolean looksUpListedNames) {
        String host = url.getHost();
        boolean secure = "https".equalsIgnoreCase(url.getScheme());
        if (host == null || !(secure || "http".equalsIgnoreCase(url.getScheme()))) {
            return Optional.of("its URL is not one of HTTP or HTTPS");
        }
        int port = url.getPort() >= 0 ? url.getPort() : secure ? 443 : 80;
        boolean named = entries.stream().anyMatch(entry -> entry.names(host, port));
        boolean looksUp = named
                ? looksUpListedNames || AddressRange.isLiteral(host) || host.equalsIgnoreCase("localhost")
                : entries.stream().anyMatch(entry -> entry.range() != null);
        List<InetAddress> addresses = looksUp ? resolver.addresses(host) : List.of();
        if (!named && (addresses.isEmpty() || !addresses.stream().allMatch(address -> isListed(address, port)))) {
            return Optional.of("its host or port is not in the server's " + VARIABLE);
        }
        return addresses.stream()
                .flatMap(address -> danger(address, port).stream())
                .findFirst();
    }

    private boolean isListed(InetAddress address, int port) {
        return entries.stream().anyMatch(entry -> entry.holds(address, port));
    }

    private Optional<String> danger(InetAddress address, int port) {
        List<Allowance> own = entries.stream()
                .filter(entry -> entry.singlesOut(address, port))
                .toList();
        if (own.isEmpty() && METADATA.stream().anyMatch(range -> range.contains(address))) {
            return Optional.of(
                    "its address is link-local or a cloud's metadata service; to call it, put that address in "
                            + VARIABLE);
        }
        if (port == managementPort
                && own.stream().noneMatch(entry -> entry.port() == port)
                && resolver.isOfThisMachine(address)) {
            return Optional.of(
                    "it is the server's own management; to call it, put that address and port in " + VARIABLE);
        }
        return Optional.empty();
    }

    private static Allowance entry(String text) {
        try {
            return Allowance.parse(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    VARIABLE
                            + " lists hosts such as hooks.example.com, *.example.com:443, 10.1.2.3 or 10.0.0.0/8, not '"
                            + text + "'",
                    e);
        }
    }
}
