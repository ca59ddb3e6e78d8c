package kakt.traces.backtest.report;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kakt.traces.plot.Axis;
import kakt.traces.plot.Chart;
import kakt.traces.plot.Colour;
import kakt.traces.plot.Point;

/** Changes and messages over time. What was sent between two time stamps is spread evenly between them. */
final class Load {
    private static final int SLOTS = 200;

    private final Envelope changes = new Envelope(SLOTS);
    private final Envelope messages = new Envelope(SLOTS);

    void totals(long timeMs, long changesSoFar, long messagesSoFar) {
        changes.add(timeMs, (double) changesSoFar);
        messages.add(timeMs, (double) messagesSoFar);
    }

    Chart chart(Axis time, long startMs, long endMs) {
        long lengthMs = endMs - startMs;
        ChronoUnit unit = Stream.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES)
                .filter(each -> each.getDuration().toMillis() * SLOTS / 4 <= lengthMs)
                .findFirst()
                .orElse(ChronoUnit.SECONDS);
        String per = "per " + unit.name().toLowerCase(Locale.ROOT).replaceAll("s$", "");
        return new Chart("Messages over time", time, Axis.linear(per))
                .area("changes", rates(spaced(changes, startMs, endMs), unit))
                .in(Colour.GREY)
                .area("messages, without heartbeats", rates(spaced(messages, startMs, endMs), unit))
                .in(Colour.ORANGE);
    }

    /** Totals from zero on, far enough apart for a rate between them to mean something. */
    private static List<Point> spaced(Envelope totals, long startMs, long endMs) {
        double leastMs = Math.max(1, (double) (endMs - startMs) / SLOTS);
        List<Point> kept = new ArrayList<>(List.of(new Point((double) startMs, 0)));
        for (Point total : totals.samples()) {
            double leftMs = endMs - total.x();
            if (total.x() - kept.get(kept.size() - 1).x() >= leastMs && (leftMs == 0 || leftMs >= leastMs)) {
                kept.add(total);
            }
        }
        return kept;
    }

    private static List<Point> rates(List<Point> totals, ChronoUnit unit) {
        List<Point> rates = new ArrayList<>();
        for (int i = 1; i < totals.size(); i++) {
            Point from = totals.get(i - 1);
            Point to = totals.get(i);
            double rate = (to.y() - from.y())
                    / (to.x() - from.x())
                    * (double) unit.getDuration().toMillis();
            rates.add(new Point(from.x(), rate));
            if (i == totals.size() - 1) {
                rates.add(new Point(to.x(), rate));
            }
        }
        return rates;
    }
}
