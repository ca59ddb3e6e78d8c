package kakt.engine.query;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.bus.Network;
import kakt.engine.notify.Receiver;
import org.jspecify.annotations.Nullable;

/**
 * What one query file declares.
 *
 * @param network null if the file says nothing of hubs
 */
public record Plan(
        List<Query> queries,
        List<SourceSpec> sources,
        List<Receiver> receivers,
        @Nullable Network network) {
    public Plan(List<Query> queries, List<SourceSpec> sources) {
        this(queries, sources, List.of());
    }

    public Plan(List<Query> queries, List<SourceSpec> sources, List<Receiver> receivers) {
        this(queries, sources, receivers, null);
    }

    public Plan {
        queries = List.copyOf(queries);
        sources = List.copyOf(sources);
        receivers = List.copyOf(receivers);
        requireDistinct("query", queries.stream().map(Query::name).toList());
        requireDistinct("source", sources.stream().map(SourceSpec::name).toList());
        Map<String, String> owners = new HashMap<>();
        for (SourceSpec source : sources) {
            for (String item : source.items()) {
                String other = owners.put(item, source.name());
                if (other != null) {
                    throw new IllegalArgumentException(
                            "item " + item + " is declared under both " + other + " and " + source.name());
                }
            }
        }
    }

    public Plan with(@Nullable Network other) {
        return new Plan(queries, sources, receivers, other);
    }

    private static void requireDistinct(String role, List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new IllegalArgumentException("the " + role + " name " + name + " is repeated");
            }
        }
    }
}
