package kakt.engine.hub;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import kakt.engine.bus.Atlas;
import kakt.engine.bus.HubSpec;
import kakt.engine.bus.Network;
import kakt.engine.bus.Survey;
import kakt.engine.query.Plan;
import kakt.engine.query.Query;
import kakt.engine.query.SourceSpec;
import org.jspecify.annotations.Nullable;

/** How sources and queries fit into a network, from this server's place in it. */
public final class Placement {
    private final Network network;
    private final Atlas atlas;

    public Placement(Network network) {
        this.network = network;
        atlas = new Atlas(network);
    }

    /** Leaves out the sources whose items are all held in other servers, so that one file can serve every server. */
    public Plan here(Plan plan) {
        List<SourceSpec> sources = plan.sources().stream()
                .filter(source ->
                        source.items().isEmpty() || !source.items().stream().allMatch(this::isElsewhere))
                .toList();
        return new Plan(plan.queries(), sources);
    }

    /** Why this server cannot run the network with these sources and queries, if it cannot. */
    public @Nullable String fault(Plan plan) {
        return network.hubs().isEmpty()
                ? null
                : fault(plan.sources(), plan.queries()).orElse(null);
    }

    private Optional<String> fault(Collection<SourceSpec> sources, Collection<Query> queries) {
        if (network.here().isEmpty()) {
            return Optional.of("no hub runs in this server; give one this server's broker, or leave its 'broker' out");
        }
        return Survey.of(network)
                .map(Survey.Fault::reason)
                .or(() -> sources.stream()
                        .flatMap(source -> source.items().stream()
                                .filter(this::isElsewhere)
                                .map(item -> "source " + source.name() + " has item " + item
                                        + ", which a hub in another server holds"))
                        .findFirst())
                .or(() -> queries.stream()
                        .flatMap(query -> query.items().keySet().stream()
                                .filter(this::isElsewhere)
                                .flatMap(item -> obstacle(item).stream())
                                .map(obstacle -> "query " + query.name() + ": " + obstacle))
                        .findFirst());
    }

    private Optional<String> obstacle(String item) {
        List<String> obstacles = network.here().stream()
                .map(hub -> atlas.obstacle(hub.name(), item))
                .filter(Objects::nonNull)
                .toList();
        return obstacles.size() < network.here().size() ? Optional.empty() : Optional.of(obstacles.get(0));
    }

    private boolean isElsewhere(String item) {
        HubSpec holder = atlas.holder(item);
        return holder != null && !holder.runsHere();
    }
}
