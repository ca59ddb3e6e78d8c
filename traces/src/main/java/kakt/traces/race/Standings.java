package kakt.traces.race;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import kakt.engine.Strategy;

/**
 * A race, summed up over the cases that cross their threshold, or over all if none does.
 *
 * @param cases how many cases the figures cover
 */
public record Standings(int cases, long crossings, List<Row> contestants, Margins margins) {
    public static final List<String> HEADINGS =
            List.of("contestant", "messages per 100 changes", "fidelity", "false alerts", "missed alerts");

    /** Added to both times in a ratio, since either may be zero. */
    private static final double LEAST_WRONG_MS = 1_000;

    /** Messages are a geometric mean, fidelity is a mean, and alerts are totals. */
    public record Row(
            String name, double messagesPer100Changes, double fidelity, long falseAlerts, long missedAlerts) {}

    /**
     * Geometric means of ratios, case by case.
     *
     * @param bestRivalOverBands in messages; the rivals are both PushCEAs, geometric monitoring and FGM
     * @param pullPolls with {@code pullTimeWrong}, as parts of PullCEA's
     * @param hybridMessages with {@code hybridTimeWrong}, as parts of HyCEA's
     */
    public record Margins(
            double bestRivalOverBands,
            double pullPolls,
            double pullTimeWrong,
            double hybridMessages,
            double hybridTimeWrong) {}

    public static Standings of(List<Heat> all) {
        List<Heat> crossing = all.stream().filter(heat -> heat.crossings() > 0).toList();
        List<Heat> heats = crossing.isEmpty() ? all : crossing;
        ToDoubleFunction<Run> wrong = run -> (double) run.wrongMs() + LEAST_WRONG_MS;
        ToDoubleFunction<Run> messages = run -> (double) run.messages();
        return new Standings(
                heats.size(),
                heats.stream().mapToLong(Heat::crossings).sum(),
                heats.get(0).runs().keySet().stream()
                        .map(name -> row(name, heats))
                        .toList(),
                new Margins(
                        geometricMean(heats, heat -> bestRival(heat) / heat.overhead(Strategy.BANDS.toString())),
                        ratio(heats, Strategy.PULL, Strategy.PULL_CEA, messages),
                        ratio(heats, Strategy.PULL, Strategy.PULL_CEA, wrong),
                        ratio(heats, Strategy.HYBRID, Strategy.HY_CEA, messages),
                        ratio(heats, Strategy.HYBRID, Strategy.HY_CEA, wrong)));
    }

    /** The rows under {@link #HEADINGS}. */
    public List<List<String>> table() {
        return contestants.stream()
                .map(row -> List.of(
                        row.name(),
                        text("%,.2f", row.messagesPer100Changes()),
                        text("%.3f%%", row.fidelity()),
                        text("%,d", row.falseAlerts()),
                        text("%,d", row.missedAlerts())))
                .toList();
    }

    /** What the table covers, and the margins. */
    public List<String> remarks() {
        return List.of(
                text(
                        "Cases counted: %,d, with %,d crossings. One source per item, no delay, no heartbeats.",
                        cases, crossings),
                text(
                        "The best rival of each case sends %.2f times the messages of bands.",
                        margins.bestRivalOverBands()),
                text(
                        "pull makes %.2f times the polls of pull-cea, and is wrong for %.2f times as long.",
                        margins.pullPolls(), margins.pullTimeWrong()),
                text(
                        "hybrid sends %.2f times the messages of hy-cea, and is wrong for %.2f times as long.",
                        margins.hybridMessages(), margins.hybridTimeWrong()));
    }

    static Row row(String name, List<Heat> heats) {
        return new Row(
                name,
                geometricMean(heats, heat -> heat.overhead(name)),
                heats.stream()
                        .mapToDouble(heat -> heat.of(name).fidelity())
                        .average()
                        .orElseThrow(),
                total(name, heats, Run::falseAlerts),
                total(name, heats, Run::missedAlerts));
    }

    private static double bestRival(Heat heat) {
        return Stream.of(
                        Strategy.PUSH_CEA.toString(),
                        Strategy.PUSH_CEA_ONE_SIDED.toString(),
                        Contestant.GEOMETRIC.name(),
                        Contestant.FGM.name())
                .mapToDouble(heat::overhead)
                .min()
                .orElseThrow();
    }

    private static double ratio(List<Heat> heats, Strategy ours, Strategy theirs, ToDoubleFunction<Run> measure) {
        return geometricMean(
                heats,
                heat -> measure.applyAsDouble(heat.of(ours.toString()))
                        / measure.applyAsDouble(heat.of(theirs.toString())));
    }

    private static double geometricMean(List<Heat> heats, ToDoubleFunction<Heat> measure) {
        return Math.exp(
                heats.stream().mapToDouble(measure).map(Math::log).average().orElseThrow());
    }

    private static long total(String name, List<Heat> heats, ToLongFunction<Run> count) {
        return heats.stream().map(heat -> heat.of(name)).mapToLong(count).sum();
    }

    private static String text(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }
}
