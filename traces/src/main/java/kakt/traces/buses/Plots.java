package kakt.traces.buses;

import java.util.List;
import java.util.function.Function;
import kakt.traces.buses.Sweep.Race;
import kakt.traces.plot.Axis;
import kakt.traces.plot.Chart;
import kakt.traces.plot.Page;
import kakt.traces.plot.Point;

/** Draws a sweep's response times, as the paper's figures do, and sets the policies side by side. */
public final class Plots {
    private static final String RESPONSE = "mean response (s)";

    private Plots() {}

    public static Page addTo(Page page, List<Race> races) {
        races.stream().map(race -> race.load().commonality()).distinct().forEach(commonality -> {
            List<Race> alike = races.stream()
                    .filter(race -> race.load().commonality() == commonality)
                    .toList();
            page.heading("Commonality " + commonality).chart(timetables(alike)).chart(policies(alike));
        });
        return page;
    }

    private static Chart timetables(List<Race> races) {
        Chart chart =
                new Chart("Timetables, for each query interval", Axis.log("bus interval (s)"), Axis.log(RESPONSE));
        for (Race race : races) {
            chart.line(
                    interval(race), race.timetables().stream().map(Plots::point).toList());
        }
        return chart.marks(
                "knee", races.stream().map(race -> point(race.knee())).toList());
    }

    private static Chart policies(List<Race> races) {
        List<String> intervals = races.stream().map(Plots::interval).toList();
        return new Chart("Policies", Axis.categories("query interval", intervals), Axis.linear(RESPONSE))
                .bars("adaptive", seconds(races, Race::adaptive))
                .bars("best timetable", seconds(races, Race::best))
                .bars("timetable at the knee", seconds(races, Race::knee))
                .bars("unicast", seconds(races, Race::unicast));
    }

    private static List<Double> seconds(List<Race> races, Function<Race, Run> policy) {
        return races.stream()
                .map(policy)
                .map(run -> run.meanResponseMs() / 1000)
                .toList();
    }

    private static String interval(Race race) {
        return race.load().queryIntervalMs() / 1000 + " s";
    }

    private static Point point(Run run) {
        Long everyMs = run.busIntervalMs();
        return new Point(everyMs == null ? 0 : everyMs / 1000.0, run.meanResponseMs() / 1000);
    }
}
