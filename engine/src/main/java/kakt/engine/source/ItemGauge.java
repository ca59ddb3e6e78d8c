package kakt.engine.source;

import java.util.ArrayList;
import java.util.List;
import kakt.engine.Decimal;
import kakt.engine.wire.Span;
import org.jspecify.annotations.Nullable;

/** An item at its source. */
final class ItemGauge extends Gauge {
    record Part(SumGauge sum, double weight) {}

    final List<Part> parts = new ArrayList<>(0);

    private double approximation = Double.NaN;
    private @Nullable Decimal longForm;

    ItemGauge(String name) {
        super(name);
    }

    double approximation() {
        return approximation;
    }

    /** @param exact null if the double says it all */
    boolean set(double value, @Nullable Decimal exact, long timeMillis, int changes) {
        if (value == approximation && (exact == null ? longForm == null : exact.equals(longForm))) {
            return false;
        }
        approximation = value;
        longForm = exact;
        changed(value, timeMillis, changes);
        return true;
    }

    /** Its own band, within its share of the band of each sum that it is part of. */
    Span window() {
        Span window = band();
        for (Part part : parts) {
            window = window.within(part.sum().share(part.weight(), approximation));
        }
        return window;
    }

    @Override
    Decimal value() {
        return longForm != null ? longForm : Decimal.of(approximation);
    }

    @Override
    boolean isQuiet() {
        return isInside(approximation, approximation) || (isOnEdge(approximation) && isExpected(value()));
    }
}
