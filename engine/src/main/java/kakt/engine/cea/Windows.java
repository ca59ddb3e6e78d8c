package kakt.engine.cea;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** PushCEA: gives a portfolio's whole gap away as windows around the cached values (equations 12 to 15). */
final class Windows {
    private final List<Part> parts;
    private final Consumer<Part> send;

    Windows(List<Part> parts, Consumer<Part> send) {
        this.parts = parts;
        this.send = send;
    }

    void resizeAll(double gap) {
        resize(parts, gap);
    }

    /**
     * Resizes the windows that were left, and makes the most passive item's take up the difference. If that would be
     * negative, every window is resized.
     */
    void resizeTwo(double gap) {
        Part slowest = parts.stream()
                .filter(part -> !part.leftItsWindow)
                .min(Comparator.comparingLong(part -> part.forecast.heardAtMillis()))
                .orElse(null);
        resize(parts.stream().filter(part -> part.leftItsWindow).toList(), gap);
        double spare = gap - parts.stream().mapToDouble(part -> part.width).sum();
        if (slowest == null || slowest.width + spare < 0) {
            resizeAll(gap);
        } else {
            slowest.width += spare;
            send.accept(slowest);
        }
    }

    private void resize(List<Part> chosen, double gap) {
        double usual = parts.stream()
                .mapToDouble(Windows::expectedMove)
                .filter(move -> move > 0)
                .average()
                .orElse(1);
        double total = parts.stream().mapToDouble(part -> claim(part, usual)).sum();
        for (Part part : chosen) {
            double width = gap * (claim(part, usual) / total);
            part.width = Double.isFinite(width) ? width : 0;
            send.accept(part);
        }
    }

    /** An item that has not been seen to move would get no window at all, so it counts as a usual one. */
    private static double claim(Part part, double usualMove) {
        return part.fraction * (expectedMove(part) > 0 ? expectedMove(part) : usualMove);
    }

    private static double expectedMove(Part part) {
        return part.weight() * part.forecast.expectedChange();
    }
}
