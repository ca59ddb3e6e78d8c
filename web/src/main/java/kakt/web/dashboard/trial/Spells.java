package kakt.web.dashboard.trial;

import java.util.ArrayList;
import java.util.List;

/** The times in which a query fired. When they get too many to draw, those that lie closest are joined. */
final class Spells {
    static final int MOST = 2000;

    record Spell(long fromMs, long toMs) {}

    private List<Spell> spells = new ArrayList<>();
    private long joinedWithinMs;

    /** Spells come oldest first. */
    void add(long fromMs, long toMs) {
        append(new Spell(fromMs, toMs));
        while (spells.size() > MOST) {
            joinedWithinMs = 2 * joinedWithinMs + 1;
            List<Spell> before = spells;
            spells = new ArrayList<>();
            before.forEach(this::append);
        }
    }

    List<Spell> all() {
        return spells;
    }

    private void append(Spell spell) {
        int last = spells.size() - 1;
        if (last >= 0 && spell.fromMs() - spells.get(last).toMs() <= joinedWithinMs) {
            spells.set(last, new Spell(spells.get(last).fromMs(), spell.toMs()));
        } else {
            spells.add(spell);
        }
    }
}
