package kakt.bench;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import kakt.bench.load.Phases;
import kakt.bench.load.Workloads;
import kakt.bench.wide.Feature;
import kakt.bench.wide.Rig;
import org.jspecify.annotations.Nullable;

/** Times features by themselves, each size on a fresh server. */
record Survey(Workloads loads, Phases phases) {
    private static final String LAYOUT = "%-11s %9s  %-32s %10s %s";
    static final String HEADING = LAYOUT.formatted("NAME", "SIZE", "WHAT", "VALUE", "UNIT");

    record Figure(
            String name, int size, String what, @Nullable BigDecimal value, String unit) {
        String line() {
            return LAYOUT.formatted(name, size, what, Row.text(value), unit).stripTrailing();
        }
    }

    /** Tells each figure on standard error as it comes, as a survey is long. */
    List<Figure> run(List<Feature> features, @Nullable Integer onlySize)
            throws IOException, JMSException, InterruptedException {
        List<Figure> figures = new ArrayList<>();
        for (Feature feature : features) {
            int usual = feature.usualSize();
            for (int size : onlySize == null ? List.of(usual, 10 * usual) : List.of(onlySize)) {
                feature.measurement().run(new Rig(size, loads, phases, (what, value, unit) -> {
                    Figure figure = new Figure(feature.name(), size, what, Row.rounded(value), unit);
                    System.err.println(figure.line());
                    figures.add(figure);
                }));
            }
        }
        return figures;
    }
}
