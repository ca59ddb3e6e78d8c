package kakt.traces.race;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import kakt.engine.Strategy;
import kakt.traces.plot.Axis;
import kakt.traces.plot.Chart;
import kakt.traces.plot.Page;
import kakt.traces.plot.Point;

/** A race as one HTML page: the standings, and the paper's six experiments redrawn from the race's cases. */
public final class RacePage {
    private static final int MOST_GROUPS = 7;

    /** Cases that make one point of each line. */
    private record Group(double x, List<Heat> heats) {}

    private record Sweep(Axis axis, List<Group> groups) {}

    private final Page page = new Page("Kakt race");

    private RacePage() {}

    /** The origin is a sentence that says where the cases came from. */
    public static String html(String origin, List<Heat> heats) {
        RacePage race = new RacePage();
        Standings standings = Standings.of(heats);
        race.page.text(origin);
        standings.table().stream()
                .collect(Collectors.partitioningBy(
                        row -> heats.get(0).of(row.get(0)).polls() > 0))
                .values()
                .forEach(rows -> race.page.table(Standings.HEADINGS, rows));
        standings.remarks().forEach(race.page::text);
        race.experiments(byDistance(heats), bySize(heats));
        return race.page.html();
    }

    private void experiments(Sweep distance, Sweep size) {
        page.text("Below are the six experiments of the CAQT paper, each with Kakt's own strategy beside the paper's."
                + " A point is the mean of a group of cases, geometric for messages.");
        experiment(
                "1. PullCEA against fixed coherency requirements",
                "PullCEA has better fidelity than adaptive TTL, with fewer messages; both suffer near the threshold",
                distance,
                List.of(Contestant.ADAPTIVE_TTL, Contestant.of(Strategy.PULL_CEA), Contestant.of(Strategy.PULL)));
        experiment(
                "2. PullCEA's redistributions",
                "giving the slack of slow items to the rest saves nearly 15% of messages, at little cost in fidelity",
                distance,
                Contestant.each(Strategy.PULL_CEA_PLAIN, Strategy.PULL_CEA_SLOW, Strategy.PULL_CEA, Strategy.PULL));
        experiment(
                "3. PushCEA against PullCEA",
                "push has better fidelity, and far fewer messages",
                distance,
                Contestant.each(Strategy.PULL_CEA, Strategy.PUSH_CEA, Strategy.BANDS));
        experiment(
                "4. One-sided windows",
                "they save many messages and lose some fidelity. With no delay their mistakes last no time, so they"
                        + " show in the table's false alerts and not here",
                distance,
                Contestant.each(
                        Strategy.PUSH_CEA, Strategy.PUSH_CEA_SHRUNK, Strategy.PUSH_CEA_ONE_SIDED, Strategy.BANDS));
        experiment(
                "5. HyCEA, with half the items pushed",
                "it lies between push and pull in both fidelity and messages",
                distance,
                Contestant.each(
                        Strategy.PULL_CEA,
                        Strategy.PUSH_CEA,
                        Strategy.HY_CEA_STATIC,
                        Strategy.HY_CEA,
                        Strategy.HYBRID));
        experiment(
                "6. The size of the query",
                "as queries grow, push costs more, pull costs less, HyCEA worsens slowly, and fidelity changes little",
                size,
                Contestant.each(
                        Strategy.PULL_CEA, Strategy.PUSH_CEA, Strategy.HY_CEA, Strategy.HYBRID, Strategy.BANDS));
    }

    private void experiment(String title, String claim, Sweep sweep, List<Contestant> contestants) {
        Chart fidelity = new Chart("Fidelity", sweep.axis(), Axis.linear("% of time in the right state"));
        Chart overhead = new Chart("Network overhead", sweep.axis(), Axis.log("messages per 100 changes"));
        for (String name : contestants.stream().map(Contestant::name).toList()) {
            fidelity.line(name, points(sweep, name, Standings.Row::fidelity));
            overhead.line(name, points(sweep, name, Standings.Row::messagesPer100Changes));
        }
        page.heading(title)
                .text("The paper found that " + claim + ".")
                .chart(fidelity)
                .chart(overhead);
    }

    private static List<Point> points(Sweep sweep, String contestant, ToDoubleFunction<Standings.Row> measure) {
        return sweep.groups().stream()
                .map(group -> new Point(group.x(), measure.applyAsDouble(Standings.row(contestant, group.heats()))))
                .toList();
    }

    /** Each portfolio spreads its cases over all groups, or a line would show which traces a group happens to hold. */
    private static Sweep byDistance(List<Heat> heats) {
        Collection<List<Heat>> portfolios =
                group(heats, heat -> heat.trace() + " " + heat.items()).values();
        int count = Math.min(
                MOST_GROUPS, portfolios.stream().mapToInt(List::size).max().orElseThrow());
        Map<Integer, List<Heat>> ranks = new TreeMap<>();
        for (List<Heat> portfolio : portfolios) {
            portfolio.sort(Comparator.comparingDouble(Heat::distance));
            for (int i = 0; i < portfolio.size(); i++) {
                ranks.computeIfAbsent(i * count / portfolio.size(), rank -> new ArrayList<>())
                        .add(portfolio.get(i));
            }
        }
        List<Group> groups = ranks.values().stream()
                .map(group -> new Group(group.stream().collect(Collectors.averagingDouble(Heat::distance)), group))
                .sorted(Comparator.comparingDouble(Group::x))
                .toList();
        return new Sweep(Axis.linear("average distance from the threshold, in % of the sum's range"), groups);
    }

    /** For the same reason, only the traces that have the most sizes count. */
    private static Sweep bySize(List<Heat> heats) {
        NavigableMap<Integer, List<Heat>> bySizesInTrace = new TreeMap<>();
        for (List<Heat> trace : group(heats, Heat::trace).values()) {
            bySizesInTrace
                    .computeIfAbsent(group(trace, Heat::items).size(), sizes -> new ArrayList<>())
                    .addAll(trace);
        }
        List<Group> groups = new ArrayList<>();
        group(bySizesInTrace.lastEntry().getValue(), Heat::items)
                .forEach((items, group) -> groups.add(new Group(items, group)));
        return new Sweep(Axis.linear("items in the query"), groups);
    }

    private static <K extends Comparable<K>> Map<K, List<Heat>> group(List<Heat> heats, Function<Heat, K> key) {
        return heats.stream()
                .collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toCollection(ArrayList::new)));
    }
}
