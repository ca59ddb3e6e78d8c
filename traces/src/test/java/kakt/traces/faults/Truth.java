package kakt.traces.faults;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kakt.engine.Decimal;
import kakt.traces.sim.RandomWorld;

/**
 * Every value that the items have really held. Each move begins a new version, which is how the run dates knowledge.
 * In some runs they return to earlier values, which makes for many crossings. In some they only tremble between rare jumps, as a selector narrows for no others.
 */
final class Truth {
    private static final int TREMBLE_DIGITS = 3;
    private static final double JUMP_CHANCE = 0.03;

    private final Stage stage;
    private final RandomWorld walk;
    private final RandomWorld tremble;
    private final double returnChance;
    private final Map<String, Decimal> levels = new LinkedHashMap<>();
    private final List<Map<String, Decimal>> versions = new ArrayList<>(List.of(Map.of()));

    Truth(Stage stage, long seed, RandomWorld walk) {
        this.stage = stage;
        this.walk = walk;
        tremble = stage.chance(0.4) ? new RandomWorld(seed) : null;
        returnChance = stage.chance(0.4) ? 0 : tremble == null ? 0.2 : JUMP_CHANCE;
    }

    int version() {
        return versions.size() - 1;
    }

    Map<String, Decimal> now() {
        return at(version());
    }

    Map<String, Decimal> at(int version) {
        return versions.get(version);
    }

    Stream<BigDecimal> heldSince(int version, String item) {
        return versions.subList(version, versions.size()).stream()
                .map(values -> values.get(item))
                .filter(Objects::nonNull)
                .distinct()
                .map(Decimal::exact);
    }

    /** Returns the values that have changed. */
    Map<String, Decimal> move(boolean mustJump) {
        Map<String, Decimal> moved = new LinkedHashMap<>();
        if (stage.chance(returnChance)) {
            moved.putAll(at((int) stage.upTo(version())));
            levels.putAll(moved);
        } else if (tremble == null || mustJump || version() < 10 || stage.chance(JUMP_CHANCE)) {
            moved.putAll(walk.next());
            levels.putAll(moved);
        } else {
            tremble.next().forEach((item, by) -> {
                BigDecimal level = levels.getOrDefault(item, Decimal.ZERO).exact();
                moved.put(item, Decimal.of(level.add(by.exact().movePointLeft(TREMBLE_DIGITS))));
            });
        }
        Map<String, Decimal> next = new HashMap<>(now());
        next.putAll(moved);
        versions.add(next);
        return moved;
    }
}
