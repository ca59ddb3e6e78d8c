package kakt.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import kakt.cli.replay.Replay;
import kakt.cli.server.Target;
import kakt.traces.file.RowSink;
import kakt.traces.file.Trace;
import kakt.traces.replay.Pace;

/** A trace as if it began now and ran faster, which gives the demo's dashboard something to show. */
record Encore(Trace original) implements Trace {
    private static final int SPEED = 20;
    private static final long EXIT_MILLIS = 30_000;

    /** Plays it over and over, until the process ends. */
    void playInBackground(Target server, Consumer<String> remarks) {
        Thread player = new Thread(() -> play(server, remarks), "encore");
        player.setDaemon(true);
        player.start();
    }

    @Override
    public List<String> items() {
        return original.items();
    }

    @Override
    public void read(RowSink sink) {
        long nowMs = System.currentTimeMillis();
        long[] firstMs = {Long.MAX_VALUE};
        original.read((timeMs, item, value) -> {
            firstMs[0] = Math.min(firstMs[0], timeMs);
            sink.row(nowMs + (timeMs - firstMs[0]) / SPEED, item, value);
        });
    }

    private void play(Target server, Consumer<String> remarks) {
        try {
            while (true) {
                new Replay(server, this, new Replay.Manner(Pace.times(1), false, false)).run(remark -> {});
            }
        } catch (IOException | RuntimeException e) {
            // Ctrl-C stops the server first, and that is no failure to tell of.
            LockSupport.parkUntil(System.currentTimeMillis() + EXIT_MILLIS);
            remarks.accept("kakt: the prices have stopped: " + e.getMessage());
        }
    }
}
