package kakt.cli.replay;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kakt.engine.status.NetworkStatus;
import kakt.traces.file.RowSink;
import kakt.traces.file.Trace;

/** A trace without the items that hubs in other servers hold, so that one file can be played at every server. */
record OwnRows(Trace whole, Set<String> elsewhere) implements Trace {
    static Trace of(Trace whole, NetworkStatus network) {
        OwnRows own = new OwnRows(
                whole,
                network.hubs().stream()
                        .filter(hub -> !hub.here())
                        .flatMap(hub -> hub.items().stream())
                        .collect(Collectors.toSet()));
        if (own.leftOut() > 0 && own.items().isEmpty()) {
            throw new IllegalArgumentException("hubs in other servers hold all the trace's items; replay it there");
        }
        return own.leftOut() == 0 ? whole : own;
    }

    int leftOut() {
        return whole.items().size() - items().size();
    }

    @Override
    public List<String> items() {
        return whole.items().stream().filter(item -> !elsewhere.contains(item)).toList();
    }

    @Override
    public void read(RowSink sink) {
        whole.read((timeMs, item, value) -> {
            if (!elsewhere.contains(item)) {
                sink.row(timeMs, item, value);
            }
        });
    }
}
