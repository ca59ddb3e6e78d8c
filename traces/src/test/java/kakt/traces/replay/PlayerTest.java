package kakt.traces.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kakt.engine.Decimal;
import kakt.traces.file.Trace;
import kakt.traces.file.TraceFile;
import kakt.traces.generate.GeneratedMarket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerTest {
    @TempDir
    Path folder;

    @Test
    void handsOverEachStampsLastValuesTogether() throws IOException {
        assertThat(stamps(trace("1,A,1\n1,B,2\n1,A,3\n2,B,4\n"))).containsExactly("1 {A=3, B=2}", "2 {B=4}");
    }

    @Test
    void tellsOfPassingTimeOnlyBetweenTheStampsAroundIt() throws IOException {
        List<Long> times = new ArrayList<>();
        Player.play(trace("0,A,1\n5000,A,2\n"), Pace.times(10), new StampSink() {
            @Override
            public void stamp(long timeMs, Map<String, Decimal> values) {
                times.add(timeMs);
            }

            @Override
            public void passed(long timeMs) {
                times.add(timeMs);
            }
        });
        assertThat(times).hasSizeGreaterThan(2).isSorted().startsWith(0L).containsOnlyOnce(5000L);
    }

    @Test
    void aGeneratedMarketPlaysTheSameFromItsFile() throws IOException {
        Path file = folder.resolve("market.csv");
        new GeneratedMarket(7, 500).write(file);
        assertThat(stamps(TraceFile.open(file)))
                .isEqualTo(stamps(new GeneratedMarket(7, 500)))
                .isNotEqualTo(stamps(new GeneratedMarket(8, 500)));
    }

    private Trace trace(String rows) throws IOException {
        return TraceFile.open(Files.writeString(folder.resolve("trace.csv"), "time,item,value\n" + rows));
    }

    private static List<String> stamps(Trace trace) {
        List<String> stamps = new ArrayList<>();
        Player.play(trace, Pace.NONE, (timeMs, values) -> stamps.add(timeMs + " " + values));
        return stamps;
    }
}
