package kakt.server.poll;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonPointer;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kakt.engine.query.Poll;

/** Puts items' names into a poll's URL and pointer, where they stay text. */
final class Templates {
    private static final String ITEM = "{item}";
    private static final String ITEMS = "{items}";

    private Templates() {}

    static URI url(Poll poll, List<String> items) {
        String names = items.stream().map(Templates::percentEncoded).collect(Collectors.joining(","));
        return URI.create(poll.url().replace(ITEMS, names).replace(ITEM, names));
    }

    /** A URL for each host and port that is asked for these items. One that is not valid is left to fail as a poll. */
    static Collection<URI> origins(Poll poll, List<String> items) {
        return items.stream()
                .flatMap(item -> validUrl(poll, item).stream())
                .collect(Collectors.toMap(URI::getRawAuthority, url -> url, (first, other) -> first))
                .values();
    }

    /** A reply for several items is taken to be keyed by their names, unless the pointer says where the name goes. */
    static JsonPointer pointer(Poll poll, String item) {
        boolean keyed = poll.url().contains(ITEMS) && !poll.value().contains(ITEM);
        String template = keyed ? "/" + ITEM + poll.value() : poll.value();
        return JsonPointer.compile(
                template.replace(ITEM, item.replace("~", "~0").replace("/", "~1")));
    }

    private static Optional<URI> validUrl(Poll poll, String item) {
        try {
            return Optional.of(url(poll, List.of(item))).filter(url -> url.getHost() != null);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static String percentEncoded(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
    }
}
