package kakt.format;

import java.net.URI;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import kakt.engine.notify.Receiver;
import kakt.engine.notify.Receiver.Kind;

/** One entry under {@code notify}. No error quotes its URL, secret or headers. */
final class ReceiverEntry {
    private static final List<String> KEYS =
            List.of("name", "webhook", "alertmanager", "watchdog", "secret", "headers", "match", "pulse");
    private static final long DEFAULT_PULSE_MILLIS = 60_000;
    private static final long SHORTEST_PULSE_MILLIS = 1000;
    private static final long LONGEST_PULSE_MILLIS = 86_400_000;
    private static final int HIGHEST_PORT = 65_535;

    private final Element entry;
    private final Fields fields;

    private ReceiverEntry(Element entry) {
        this.entry = entry;
        fields = new Fields(entry, "a receiver", KEYS);
    }

    static List<Receiver> readAll(List<Element> entries) {
        Map<String, Element> names = new HashMap<>();
        List<Receiver> receivers = new ArrayList<>();
        for (Element entry : entries) {
            var receiver = new ReceiverEntry(entry);
            receivers.add(receiver.read());
            receiver.fields.required("name").addOnceTo(names, "receiver name");
        }
        return receivers;
    }

    private Receiver read() {
        Kind kind = kind();
        refuse(kind, "secret", Kind.ALERTMANAGER, "an Alertmanager checks no signature; give it 'headers' instead");
        refuse(kind, "match", Kind.WATCHDOG, "a watchdog gets no alerts, so it has no 'match'");
        refuse(kind, "pulse", Kind.WEBHOOK, "a webhook gets only alerts; add a receiver with 'watchdog' for a pulse");
        return new Receiver(
                fields.required("name").name("receiver"),
                kind,
                fields.required(key(kind)).as(ReceiverEntry::url),
                fields.optional("secret")
                        .map(secret -> secret.as(ReceiverEntry::secret))
                        .orElse(null),
                fields.optional("headers").map(ReceiverEntry::headers).orElse(Map.of()),
                fields.optional("match").map(Element::texts).orElse(Map.of()),
                fields.optional("pulse")
                        .map(pulse -> pulse.as(ReceiverEntry::pulseMillis))
                        .orElse(kind == Kind.WATCHDOG ? DEFAULT_PULSE_MILLIS : 0));
    }

    private Kind kind() {
        List<Kind> given = Stream.of(Kind.values())
                .filter(kind -> fields.optional(key(kind)).isPresent())
                .toList();
        if (given.size() != 1) {
            throw entry.error("a receiver needs exactly one of 'webhook', 'alertmanager' and 'watchdog'");
        }
        return given.get(0);
    }

    private void refuse(Kind kind, String key, Kind without, String cause) {
        if (kind == without && fields.optional(key).isPresent()) {
            throw fields.required(key).error(cause);
        }
    }

    private static String key(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static String url(String text) {
        String url = text.strip();
        if (!isHttp(url)) {
            throw new IllegalArgumentException("a receiver's address must be a URL such as https://host/path");
        }
        return url;
    }

    private static boolean isHttp(String url) {
        try {
            return HttpRequest.newBuilder(URI.create(url)).build().uri().getPort() <= HIGHEST_PORT;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static String secret(String text) {
        Receiver.key(text.strip());
        return text.strip();
    }

    private static Map<String, String> headers(Element headers) {
        for (Element.Pair header : headers.pairs()) {
            String name = header.key().text();
            String value = header.value().text();
            try {
                HttpRequest.newBuilder().header(name, value);
            } catch (IllegalArgumentException e) {
                throw header.key().error("this header is not valid HTTP, or is one that Kakt must set itself");
            }
        }
        return headers.texts();
    }

    private static long pulseMillis(String text) {
        long millis = Quantities.millis(text);
        if (millis < SHORTEST_PULSE_MILLIS || millis > LONGEST_PULSE_MILLIS) {
            throw new IllegalArgumentException("a pulse must be between 1s and 1d");
        }
        return millis;
    }
}
