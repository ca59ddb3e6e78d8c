package kakt.engine.cea;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kakt.engine.bounds.Limit;

/** One weighted sum against one threshold, as the paper knows it. Pushed and polled items share its gap. */
final class Portfolio {
    private final Limit limit;
    private final Variant variant;
    private final List<Part> parts = new ArrayList<>();
    private final Set<Part> heard = new LinkedHashSet<>();
    private final Windows windows;
    private final Refreshes refreshes;
    private boolean leantToHold;

    Portfolio(Limit limit, Variant variant, Items items) {
        this.limit = limit;
        this.variant = variant;
        limit.terms().stream()
                .filter(term -> term.weight() != 0)
                .forEach(term -> parts.add(new Part(this, term, items.forecast(term.signal()))));
        double total = parts.stream().mapToDouble(Part::weight).sum();
        for (Part part : parts) {
            double others = Math.max(total - part.weight(), Math.ulp(total));
            part.fraction = parts.size() == 1 ? 1 : others / total / (parts.size() - 1);
        }
        windows = new Windows(parts, items::resized);
        refreshes = new Refreshes(parts, variant);
    }

    List<Part> parts() {
        return parts;
    }

    void heard(Part part) {
        part.heard(variant.oneSided());
        heard.add(part);
    }

    /** @param afresh whether the threshold, or the way in which an item is heard, may have changed */
    void steer(boolean afresh) {
        if (afresh || !heard.isEmpty()) {
            boolean turned = variant.oneSided() && leantToHold != limit.leansToHold();
            leantToHold = limit.leansToHold();
            if (afresh || turned || heard.stream().anyMatch(part -> part.leftItsWindow)) {
                resize(afresh || turned);
            }
            (afresh ? parts : heard).forEach(part -> refreshes.schedule(part, limit.gap()));
            heard.clear();
        }
    }

    /** A silent item can make the gap infinite. The others then stream, so as to be fresh when it is back. */
    private void resize(boolean all) {
        double gap = Double.isFinite(limit.gap()) ? variant.fill() * limit.gap() : 0;
        if (all) {
            windows.resizeAll(gap);
        } else {
            windows.resizeTwo(gap);
        }
        for (Part part : parts) {
            part.centre = part.signal().value().doubleValue();
            part.leftItsWindow = false;
        }
    }
}
