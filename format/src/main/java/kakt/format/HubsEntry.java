package kakt.format;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.bus.Route;
import kakt.engine.bus.Route.Service;
import kakt.engine.bus.Survey;
import kakt.engine.query.SourceSpec;
import org.jspecify.annotations.Nullable;

/** What stands under {@code hubs}. */
final class HubsEntry {
    private static final List<String> KEYS = List.of("sites", "routes", "secret", "timeout", "stale-after");
    private static final List<String> SITE_KEYS = List.of("name", "items", "hosts", "broker");
    private static final List<String> ROUTE_KEYS = List.of(
            "name", "stops", "interest", "disseminate", "priority", "every", "sub-queries", "results", "drop-off");
    private static final Pattern BROKER =
            Pattern.compile("(?:tcp://)?([a-z0-9.-]{1,253}):(\\d{1,5})/?(\\?sslenabled=true)?");
    private static final int HIGHEST_PORT = 65_535;
    private static final int SHORTEST_SECRET = 16;
    private static final long SHORTEST_MILLIS = 1_000;
    private static final long LONGEST_MILLIS = 3_600_000;

    private final Element entry;
    private final IdentityHashMap<Object, Element> places = new IdentityHashMap<>();

    private HubsEntry(Element entry) {
        this.entry = entry;
    }

    /** With nothing under it, the key removes the network. */
    static Network read(Element entry) {
        return entry.isEmpty() ? Network.NONE : new HubsEntry(entry).network();
    }

    /** In a file with hubs, an item that is neither at a hub nor at a declared source is taken for a typo. */
    static void requireHeld(List<Element> queries, Network network, List<SourceSpec> sources) {
        Set<String> known = new HashSet<>();
        network.hubs().forEach(hub -> known.addAll(hub.items()));
        sources.forEach(source -> known.addAll(source.items()));
        for (Element item : queries.stream()
                .flatMap(query -> new QueryEntry(query).itemNames().stream())
                .toList()) {
            if (!network.hubs().isEmpty() && !known.contains(item.text())) {
                throw item.error("no hub holds item " + item.text() + "; list it under a hub's 'items', or a source's");
            }
        }
    }

    private Network network() {
        Fields fields = new Fields(entry, "'hubs'", KEYS);
        List<HubSpec> hubs = all(fields.required("sites").list(), HubsEntry::site);
        Network network = new Network(
                hubs,
                all(fields.optional("routes").map(Element::list).orElse(List.of()), HubsEntry::route),
                time(fields, "timeout").orElse(Network.DEFAULT_TIMEOUT_MILLIS),
                time(fields, "stale-after").orElse(SourceSpec.DEFAULT_STALE_AFTER_MILLIS),
                secret(fields, hubs));
        Survey.of(network).ifPresent(fault -> {
            throw places.getOrDefault(fault.subject(), entry).error(fault.reason());
        });
        return network;
    }

    private <T> List<T> all(List<Element> entries, Function<Element, T> reader) {
        return entries.stream()
                .map(element -> {
                    T read = element.checked(() -> reader.apply(element));
                    places.put(read, element);
                    return read;
                })
                .toList();
    }

    private static HubSpec site(Element entry) {
        Fields site = new Fields(entry, "a hub", SITE_KEYS);
        return new HubSpec(
                site.required("name").name("hub"),
                names(site, "items", "item"),
                names(site, "hosts", "host"),
                site.optional("broker").map(e -> e.as(HubsEntry::broker)).orElse(null));
    }

    private static Route route(Element entry) {
        Fields route = new Fields(entry, "a route", ROUTE_KEYS);
        Service service = new Service(
                route.optional("every").map(e -> e.as(Quantities::millis)).orElse(0L),
                number(route, "sub-queries", Service.DEFAULT.mostSubQueries()),
                number(route, "results", Service.DEFAULT.mostResults()),
                route.optional("drop-off").map(e -> e.as(HubsEntry::flag)).orElse(false));
        return new Route(
                route.required("name").name("route"),
                route.required("stops").list().stream()
                        .map(stop -> stop.name("hub"))
                        .toList(),
                names(route, "interest", "item"),
                names(route, "disseminate", "item"),
                number(route, "priority", 1),
                service);
    }

    private @Nullable String secret(Fields fields, List<HubSpec> hubs) {
        Optional<Element> secret = fields.optional("secret");
        if (secret.isEmpty() && hubs.stream().anyMatch(hub -> hub.broker() != null)) {
            throw entry.error("hubs with a 'broker' need a 'secret', with which their servers log in to each other");
        }
        if (secret.isPresent() && secret.get().text().length() < SHORTEST_SECRET) {
            throw secret.get().error("the secret must be random, and at least " + SHORTEST_SECRET + " characters long");
        }
        return secret.map(Element::text).orElse(null);
    }

    private static Optional<Long> time(Fields fields, String key) {
        return fields.optional(key)
                .map(e -> e.as(text -> {
                    long millis = Quantities.millis(text);
                    if (millis < SHORTEST_MILLIS || millis > LONGEST_MILLIS) {
                        throw new IllegalArgumentException(key + " must be between 1s and 1h");
                    }
                    return millis;
                }));
    }

    private static List<String> names(Fields fields, String key, String role) {
        return fields.optional(key).map(Element::list).orElse(List.of()).stream()
                .map(name -> name.name(role))
                .distinct()
                .toList();
    }

    private static int number(Fields fields, String key, int otherwise) {
        return fields.optional(key).map(e -> e.as(Quantities::wholeNumber)).orElse(otherwise);
    }

    private static boolean flag(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException("expected true or false, not '" + text + "'");
        }
        return Boolean.parseBoolean(text);
    }

    /** Spelt as a server spells its own, so that it can tell which hubs are its. */
    private static String broker(String text) {
        Matcher address = BROKER.matcher(text.strip().toLowerCase(Locale.ROOT));
        int port = address.matches() ? Integer.parseInt(address.group(2)) : 0;
        if (port < 1 || port > HIGHEST_PORT) {
            throw new IllegalArgumentException(
                    "a broker is written like tcp://127.0.0.1:61616, with ?sslEnabled=true for TLS");
        }
        if (address.group(3) != null) {
            return "tcp://" + address.group(1) + ":" + port + "?sslEnabled=true";
        }
        return "tcp://" + (address.group(1).equals("localhost") ? "127.0.0.1" : address.group(1)) + ":" + port;
    }
}
