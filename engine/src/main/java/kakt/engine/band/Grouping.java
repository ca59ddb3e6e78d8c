package kakt.engine.band;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.engine.bounds.Signal;
import kakt.engine.feed.Band;
import kakt.engine.feed.ClientLink;

/** Replaces items that one source holds by their partial sum, so that their moves cancel there. */
final class Grouping {
    /** A sum's report carries its items, so this bounds the report's size. */
    private static final int MOST_ITEMS_IN_A_SUM = 100;

    private Grouping() {}

    static Map<Signal, BigDecimal> regroup(Map<Signal, BigDecimal> items) {
        if (!pays(items.keySet())) {
            return items;
        }
        Map<ClientLink, List<Signal>> bySource = new LinkedHashMap<>();
        for (Signal item : items.keySet()) {
            if (item.tap() instanceof Band band
                    && !(band.link().feed().isRelay() ? item.isStaleAtItsHub() : item.isSilent())
                    && !item.isFollowed()
                    && band.link().feed().spec().poll() == null) {
                bySource.computeIfAbsent(band.link(), link -> new ArrayList<>()).add(item);
            }
        }
        Map<Signal, BigDecimal> weights = new LinkedHashMap<>(items);
        bySource.forEach((link, held) -> {
            for (int from = 0; from < held.size(); from += MOST_ITEMS_IN_A_SUM) {
                replace(link, held.subList(from, Math.min(held.size(), from + MOST_ITEMS_IN_A_SUM)), weights);
            }
        });
        return weights.equals(items) ? items : weights;
    }

    /** One band on an item serves all its queries, so sums pay only where they would not outnumber the items. */
    private static boolean pays(Collection<Signal> group) {
        double bandsSaved = 0;
        for (Signal item : group) {
            bandsSaved += 1.0 / item.readers().size();
        }
        return group.size() > 1 && bandsSaved >= 1;
    }

    private static void replace(ClientLink link, List<Signal> group, Map<Signal, BigDecimal> weights) {
        if (pays(group)) {
            Map<Signal, BigDecimal> summed = new LinkedHashMap<>();
            group.forEach(item -> summed.put(item, Objects.requireNonNull(weights.get(item))));
            Signal sum = link.partials().of(summed);
            if (sum != null) {
                group.forEach(weights::remove);
                weights.put(sum, BigDecimal.ONE);
            }
        }
    }
}
