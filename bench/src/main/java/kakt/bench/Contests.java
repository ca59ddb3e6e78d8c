package kakt.bench;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kakt.bench.Contest.EndToEnd;
import kakt.bench.Contest.InProcess;
import kakt.bench.Contest.Measure;
import kakt.bench.laps.Laps;
import kakt.bench.live.Design;
import kakt.bench.load.Score;
import kakt.bench.load.Workload;
import kakt.bench.load.Workloads;
import kakt.bench.server.Checkout;
import kakt.bench.server.PeerInstallation;
import kakt.bench.server.Scratch;
import kakt.bench.server.Server;

/** Runs contests, with one server at a time. A design that is in several of them runs once. */
final class Contests {
    private final Workloads loads;
    private final Schedule schedule;
    private final Map<Heat, Double> figures = new HashMap<>();

    private record Heat(Design design, Measure measure) {}

    Contests(Workloads loads, Schedule schedule) {
        this.loads = loads;
        this.schedule = schedule;
    }

    List<Row> run(List<Contest> contests) throws IOException, JMSException, InterruptedException {
        List<Row> rows = new ArrayList<>();
        for (InProcess contest : only(InProcess.class, contests)) {
            Laps laps = laps(contest);
            rows.add(Row.of(
                    contest.name(),
                    Measure.RATE,
                    tell(contest.name() + ": Kakt", Measure.RATE, laps.kakt().score()),
                    tell(contest.name() + ": Esper", Measure.RATE, laps.esper().score()),
                    tell(
                            contest.name() + ": bare sums",
                            Measure.RATE,
                            laps.bare().score())));
        }
        runKakt(contests);
        runPeers(contests);
        for (EndToEnd contest : only(EndToEnd.class, contests)) {
            rows.add(Row.of(
                    contest.name(),
                    contest.measure(),
                    figure(contest.kakt(), contest),
                    bestPeer(contest),
                    figure(contest.limit(), contest)));
        }
        return rows;
    }

    /** Gives only remarks, as there is nothing to compare. */
    void runKaktAlone(List<Contest> contests) throws IOException, JMSException, InterruptedException {
        for (InProcess contest : only(InProcess.class, contests)) {
            tell(contest.name() + ": Kakt", Measure.RATE, laps(contest).kakt().score());
        }
        runKakt(contests);
    }

    private Laps laps(InProcess contest) {
        Workload load = contest.queries() == 1 ? loads.oneQuery() : loads.manyQueries(contest.queries());
        return new Laps(load, schedule.inProcess());
    }

    private void runKakt(List<Contest> contests) throws IOException, JMSException, InterruptedException {
        runOn(Checkout.current().installation(), heats(contests, true));
    }

    private void runPeers(List<Contest> contests) throws IOException, JMSException, InterruptedException {
        List<Heat> heats = heats(contests, false);
        if (!heats.isEmpty()) {
            try (Scratch scratch = Scratch.create()) {
                runOn(PeerInstallation.create(Checkout.current(), scratch.folder()), heats);
            }
        }
    }

    private void runOn(Path installation, List<Heat> heats) throws IOException, JMSException, InterruptedException {
        if (heats.isEmpty()) {
            return;
        }
        Workload load = loads.oneQuery();
        try (Server server = Server.start(Checkout.current(), installation, "")) {
            for (Heat heat : heats) {
                Design design = heat.design();
                Score score = heat.measure() == Measure.RATE
                        ? design.rate(server, load, schedule.rate())
                        : design.latency(server, load, schedule.latency());
                figures.put(heat, tell(design.title(), heat.measure(), score));
            }
        }
    }

    private static List<Heat> heats(List<Contest> contests, boolean kakt) {
        return only(EndToEnd.class, contests).stream()
                .flatMap(contest -> Stream.of(List.of(contest.kakt()), contest.peers(), List.of(contest.limit()))
                        .flatMap(List::stream)
                        .map(design -> new Heat(design, contest.measure())))
                .filter(heat -> heat.design().isKakt() == kakt)
                .distinct()
                .toList();
    }

    private double bestPeer(EndToEnd contest) {
        return contest.peers().stream()
                .mapToDouble(design -> figure(design, contest))
                .filter(Double::isFinite)
                .reduce(contest.measure() == Measure.RATE ? Math::max : Math::min)
                .orElse(Double.NaN);
    }

    private double figure(Design design, EndToEnd contest) {
        return Objects.requireNonNull(figures.get(new Heat(design, contest.measure())));
    }

    private double tell(String who, Measure measure, Score score) {
        System.err.println(
                "%s: %s %s (%s)".formatted(who, Row.text(Row.rounded(score.figure())), measure.unit, score.remark()));
        return score.figure();
    }

    private static <T> List<T> only(Class<T> kind, List<Contest> contests) {
        return contests.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
