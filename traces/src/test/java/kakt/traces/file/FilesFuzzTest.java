package kakt.traces.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kakt.engine.Fuzz;
import kakt.traces.holdings.Portfolio;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesFuzzTest {
    @TempDir
    Path folder;

    @Test
    void aTraceIsRefusedOrGivesItsRowsInOrder() {
        Path file = folder.resolve("trace.csv");
        Fuzz.ofTexts(
                        250,
                        "time,item,value\n1381240987120,A,1.5\n1381240987121,B,-2e3\n1381240987122,A,3\n",
                        "time,item,value\n2013-10-08T14:03:07.120Z,A,1\n2013-10-08T16:03:08+02:00,A,2\n",
                        "Prices\n\nDatum;A;B\n31.01.2020 09:30;1.234,50;(7,5)\n30.01.2020 09:30;1.200,25;8,25 €\n",
                        "Date,A,B\n\"Jan 31, 2020 9:30 PM\",\"$1,234.50\",2\n\"Feb 1, 2020 9:30 AM\",5.5,\n")
                .checkBytes(TraceException.class, bytes -> {
                    Trace trace =
                            TraceFiles.open(List.of(Files.write(file, bytes).toString()), Hints.NONE);
                    List<Long> times = new ArrayList<>();
                    trace.read((timeMs, item, value) -> times.add(timeMs));
                    assertThat(times).isSorted().hasSize((int) trace.rows());
                });
    }

    @Test
    void holdingsAreRefusedOrGiveWeightsThatCanBeWritten() {
        Path file = folder.resolve("holdings.csv");
        Fuzz.ofTexts(
                        250,
                        "Ticker,Shares,Price,Market Value,Currency\nA,100,1.50,150,USD\nB,-20,\"1,000.00\",-20000,USD\n",
                        "Fund\n\nSymbol;Quantity;Price;Value\nA;10;2,5;25\nCASH;;;1.000,5\nTotal;;;1.025,5\n")
                .checkBytes(
                        IllegalArgumentException.class,
                        bytes -> assertThat(Portfolio.read(Files.write(file, bytes), Map.of(), null, Map.of())
                                        .weights()
                                        .values())
                                .allMatch(weight -> Math.abs(weight.scale()) < 1000));
    }

    @Test
    void aHugeExponentIsRefusedInACellAndInARate() throws IOException {
        Path trace = Files.writeString(folder.resolve("trace.csv"), "time,item,value\n1,A,1\n2,A,1e999999999\n");
        Path holdings = Files.writeString(folder.resolve("holdings.csv"), "Ticker,Shares,Currency\nA,1,EUR\nB,1,USD\n");

        assertThatThrownBy(() -> TraceFiles.open(List.of(trace.toString()), Hints.NONE))
                .hasMessageContaining("line 3");
        assertThatThrownBy(() -> Portfolio.read(holdings, Map.of(), null, Map.of("EUR", new BigDecimal("1e999999999"))))
                .hasMessageContaining("1e100");
    }
}
