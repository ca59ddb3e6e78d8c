package kakt.traces.backtest;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import kakt.engine.Strategy;
import kakt.engine.query.Plan;
import kakt.engine.query.Poll;
import kakt.engine.query.SourceSpec;
import kakt.traces.sim.Delay;
import kakt.traces.sim.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * The sources on which a plan is backtested. A declared source without a poll pushes, one with a poll is polled, and
 * one with a push budget does both. Any other item has a source of its own. A pull strategy polls them all, and a
 * hybrid one, if the plan has no poll, pushes half of each declared source and half of the other items.
 *
 * @param pool the source that stands for those other items, so that the strategy may choose which of them to push
 */
public record Setup(Scenario scenario, @Nullable String pool) {
    private static final String VIRTUAL_URL = "http://source.invalid/{item}";

    public static Setup of(Plan plan, Strategy strategy, long latencyMs) {
        Plan declared = withQueriedItemsOnly(plan);
        List<SourceSpec> sources = Scenario.withOwnSources(declared).sources();
        String pool = null;
        if (strategy.prefersPolling()) {
            sources = map(sources, source -> polled(source, null));
        } else if (strategy.isHybrid() && sources.stream().allMatch(source -> source.poll() == null)) {
            List<SourceSpec> own = sources.subList(declared.sources().size(), sources.size());
            sources = new ArrayList<>(declared.sources());
            if (!own.isEmpty()) {
                pool = own.get(0).name();
                sources.add(SourceSpec.of(
                        pool,
                        own.stream().flatMap(source -> source.items().stream()).toList()));
            }
            sources = map(sources, source -> polled(source, (source.items().size() + 1) / 2));
        }
        Set<String> pushing = sources.stream()
                .filter(source -> source.poll() == null || source.pushBudget() != null)
                .map(SourceSpec::name)
                .collect(Collectors.toSet());
        Plan whole = new Plan(plan.queries(), sources);
        return new Setup(new Scenario(whole, pushing, strategy, new Delay(latencyMs, latencyMs), 0), pool);
    }

    /** The items that the queries name, each once. */
    public static Set<String> items(Plan plan) {
        return plan.queries().stream()
                .flatMap(query -> query.items().keySet().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** How many items are pushed at any one time; the others are polled. */
    public int pushedItems() {
        return scenario.plan().sources().stream()
                .filter(source -> scenario.pushing().contains(source.name()))
                .mapToInt(source -> source.pushBudget() == null
                        ? source.items().size()
                        : Math.min(source.items().size(), source.pushBudget()))
                .sum();
    }

    private static Plan withQueriedItemsOnly(Plan plan) {
        Set<String> queried = items(plan);
        List<SourceSpec> sources = map(plan.sources(), source -> {
            List<String> items =
                    source.items().stream().filter(queried::contains).toList();
            return with(source, items, source.pushBudget(), source.poll());
        });
        return new Plan(
                plan.queries(),
                sources.stream().filter(source -> !source.items().isEmpty()).toList());
    }

    /** A source without a poll gets one that allows a request per item and second. */
    private static SourceSpec polled(SourceSpec source, @Nullable Integer pushBudget) {
        Poll virtual = new Poll(VIRTUAL_URL, Map.of(), "", source.items().size());
        return with(source, source.items(), pushBudget, source.poll() == null ? virtual : source.poll());
    }

    private static SourceSpec with(
            SourceSpec source, List<String> items, @Nullable Integer pushBudget, @Nullable Poll poll) {
        return new SourceSpec(
                source.name(),
                items,
                source.ranges(),
                source.staleAfterMillis(),
                source.hours(),
                pushBudget,
                poll,
                source.heartbeatMillis());
    }

    private static List<SourceSpec> map(List<SourceSpec> sources, UnaryOperator<SourceSpec> change) {
        return sources.stream().map(change).toList();
    }
}
