package kakt.traces.sim;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kakt.engine.Strategy;
import kakt.engine.query.Plan;
import kakt.engine.query.SourceSpec;

/**
 * What to simulate.
 *
 * @param plan with a source for every item of its queries
 * @param pushing the sources that use the client library; those with a poll can be polled too
 * @param seed of the jitter
 */
public record Scenario(Plan plan, Set<String> pushing, Strategy strategy, Delay delay, long seed) {
    /** Every source pushes, and an item with no declared source gets its own. */
    public static Scenario pushed(Plan plan, Strategy strategy, Delay delay, long seed) {
        Plan whole = withOwnSources(plan);
        Set<String> all = whole.sources().stream().map(SourceSpec::name).collect(Collectors.toSet());
        return new Scenario(whole, all, strategy, delay, seed);
    }

    /** Gives each item that no source declares a source of its own. */
    public static Plan withOwnSources(Plan plan) {
        List<SourceSpec> sources = new ArrayList<>(plan.sources());
        Set<String> names = sources.stream().map(SourceSpec::name).collect(Collectors.toCollection(HashSet::new));
        Set<String> placed = new HashSet<>();
        sources.forEach(source -> placed.addAll(source.items()));
        plan.queries().stream()
                .flatMap(query -> query.items().keySet().stream())
                .filter(placed::add)
                .forEach(item -> sources.add(SourceSpec.of(freeName(item, names), List.of(item))));
        return new Plan(plan.queries(), sources);
    }

    private static String freeName(String item, Set<String> taken) {
        String name = item;
        for (int number = taken.size(); !taken.add(name); number++) {
            name = "source-" + number;
        }
        return name;
    }
}
