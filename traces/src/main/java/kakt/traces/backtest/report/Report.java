package kakt.traces.backtest.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import kakt.engine.alert.Alert;
import kakt.traces.backtest.Result;
import kakt.traces.backtest.Score;
import kakt.traces.plot.Axis;
import kakt.traces.plot.Page;
import org.jspecify.annotations.Nullable;

/** A backtest as one HTML page. Of many queries, it shows those with the most alerts. */
public record Report(Recording recording, Result result, ZoneId zone) {
    private static final int MOST_CHARTS = 20;
    private static final int MOST_QUERIES_LISTED = 1000;
    private static final MathContext SHOWN = new MathContext(9);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT);

    /** The summary's paragraphs open the page. */
    public String html(String title, List<String> summary) {
        Page page = new Page(title);
        summary.forEach(page::text);
        page.text("From " + time(Instant.ofEpochMilli(recording.startMs())) + " to "
                + time(Instant.ofEpochMilli(recording.endMs())) + ". Times are in "
                + (zone.getId().equals("Z") ? "UTC" : zone.getId()) + ".");
        Axis time = Axis.time(zone).including((double) recording.startMs()).including((double) recording.endMs());
        addQueries(page, time);
        page.heading("Messages").chart(recording.load().chart(time, recording.startMs(), recording.endMs()));
        addAlerts(page);
        return page.html();
    }

    private void addQueries(Page page, Axis time) {
        List<Course> courses = recording.courses().stream()
                .sorted(Comparator.comparingLong(course -> -score(course).alerts()))
                .toList();
        page.heading("Queries");
        if (courses.size() > MOST_CHARTS) {
            page.text("Of " + whole(courses.size()) + " queries, those with the most alerts come first: "
                    + whole(Math.min(courses.size(), MOST_QUERIES_LISTED)) + " are listed and " + MOST_CHARTS
                    + " are drawn.");
        }
        page.table(
                List.of("query", "when", "lowest", "highest", "alerts", "false", "missed", "fidelity"),
                courses.stream().limit(MOST_QUERIES_LISTED).map(this::row).toList());
        courses.stream().limit(MOST_CHARTS).forEach(course -> page.chart(course.chart(time, recording.endMs())));
    }

    private void addAlerts(Page page) {
        List<Alert> alerts = recording.firstAlerts();
        page.heading("Alerts");
        if (alerts.isEmpty()) {
            page.text("None.");
            return;
        }
        if (result.score().alerts() > alerts.size()) {
            page.text("The first " + whole(alerts.size()) + " of "
                    + whole(result.score().alerts()) + ". The command prints them all.");
        }
        page.table(
                List.of("time", "query", "state", "at least", "at most", "moved most"),
                alerts.stream().map(this::row).toList());
    }

    private List<String> row(Course course) {
        Score score = score(course);
        return List.of(
                course.query().name(),
                course.query().whenText(),
                number(BigDecimal.valueOf(course.values().lowest()).round(SHOWN)),
                number(BigDecimal.valueOf(course.values().highest()).round(SHOWN)),
                whole(score.alerts()),
                whole(score.falseChanges()),
                whole(score.missedChanges()),
                score.fidelityText());
    }

    private List<String> row(Alert alert) {
        return List.of(
                time(alert.time()),
                alert.query(),
                alert.state().name().toLowerCase(Locale.ROOT),
                number(alert.low()),
                number(alert.high()),
                alert.movers().stream().map(Alert.Mover::item).collect(Collectors.joining(", ")));
    }

    private Score score(Course course) {
        return Objects.requireNonNull(result.scores().get(course.query().name()));
    }

    private String time(Instant time) {
        return TIME.format(time.atZone(zone));
    }

    private static String whole(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    private static String number(@Nullable BigDecimal value) {
        return value == null
                ? ""
                : String.format(
                        Locale.ROOT,
                        "%,." + Math.max(0, value.stripTrailingZeros().scale()) + "f",
                        value);
    }
}
