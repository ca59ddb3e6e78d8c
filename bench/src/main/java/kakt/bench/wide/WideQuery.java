package kakt.bench.wide;

import kakt.bench.laps.Laps;

/** One sum of so many items, each a source of its own, in one thread. */
final class WideQuery {
    private WideQuery() {}

    static void measure(Rig rig) {
        Laps.Timing kakt = new Laps(rig.loads().oneWideQuery(rig.size()), rig.phases()).kakt();
        rig.sink().figure("updates", kakt.rate(), "/s");
        rig.sink().figure("messages per 100 updates", 100 * kakt.messagesEach(), "");
        rig.sink().figure("time for a message", 1e6 / (kakt.rate() * kakt.messagesEach()), "us");
    }
}
