package kakt.traces.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceFileTest {
    private static final String CLEAN = "time,item,value\n1381665787000,ON,1234.5\n1381665788000,000001,-0.25\n";
    private static final List<String> ROWS = List.of("1381665787000 ON 1234.5", "1381665788000 000001 -0.25");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "time,item,value\n1381665787000,ON,\"$1,234.50\"\n1381665788000,000001,($0.25)\n",
                "time;item;value\n1381665787000;ON;1.234,50 €\n1381665788000;000001;0,25-\n",
                "time,ON,note,000001\n1381665787000,1234.5,checked,\n1381665788000,,,-0.25\n",
                "\ufefftime,item,value\r\n1381665787000,ON,1234.5\r\n1381665788000,000001,-0.25",
                "Prices\n\n,,\nValue, SYMBOL ,Time (UTC)\n1234.50, ON ,1381665787\n,,\n\n-0.25,000001,1381665788\n",
                "time;item;value\n13.10.2013 12:03:07;ON;1.234,5\n13.10.2013 12:03:08;000001;-0,25\n",
                "ts\tticker\tprice\tsize\n1381665787000123\tON\t1234.5\t7\n1381665788000999\t000001\t-.25\t8\n",
                "time,item,value\n2013-10-13T12:03:07Z,ON,\"1,234.5\"\n2013-10-13T14:03:08.000+02:00,000001,-0.25\n",
                "Date,Time,Item,Value\n10/13/2013,12:03:07 PM,ON,1234.5\n10/13/2013,12:03:08 PM,000001,-2.5e-1\n",
                "time,item,value\n20131013120307,ON,1234.5\n20131013120308,000001,-0.25\n",
                "time,item,value\n1381665788000,000001,-0.25\ntime,item,value\n1381665787000,ON,1234.5\n",
                "Date,2013-10-13\ndate,ON,000001\n2013-10-13 12:03:07,1234.5,\n2013-10-13 12:03:08,null,-0.25\n",
                ",ON,000001\n1381665787000,1234.5\n1381665788000,,-0.25\n",
                "time,item,kWh\n13-Oct-13 12:03:07,ON,1234.5\n13-Oct-13 12:03:08,000001,-0.25\n",
                "time,item,value\n13-10-2013 12:03:07,ON,1234.5\n13-10-2013 12:03:08,000001,-0.25\n",
                "1381665787000,ON,1234.5\n1381665788000,000001,-0.25\n"
            })
    void readsEachSpellingAsTheCleanFile(String text) throws IOException {
        assertThat(rows(write(text))).isEqualTo(ROWS);
    }

    @Test
    void readsGzip() throws IOException {
        Path file = folder.resolve("trace.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(CLEAN.getBytes(UTF_8));
        }
        assertThat(rows(file)).isEqualTo(ROWS);
    }

    @Test
    void turnsANewestFirstFileRoundWithinEachStampToo() throws IOException {
        assertThat(rows(write("time,item,value\n2,A,3\n2,A,2\n1,A,1\n"))).containsExactly("1 A 1", "2 A 2", "2 A 3");
    }

    @Test
    void sortsAMixedFileAndKeepsTheOrderWithinAStamp() throws IOException {
        assertThat(rows(write("time,item,value\n1,A,1\n3,A,2\n3,A,3\n2,B,4\n")))
                .containsExactly("1 A 1", "2 B 4", "3 A 2", "3 A 3");
    }

    @Test
    void letsALaterRowSettleADoubt() throws IOException {
        assertThat(rows(write("time;item;value\n02/01/1970;A;1,234\n13/01/1970;A;1,5\n")))
                .containsExactly("86400000 A 1.234", "1036800000 A 1.5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "time,item,value/1,A,1/2,A,NaN | line 3 | NaN",
                "time,item,value/1,A,1/2,A,13,83 | line 3 | 4 cells",
                "time,item,value/1,A,1//2,A, | line 4 | no value",
                "time,item,value/soon,A,1 | line 2 | not a time",
                "time,item,value/1381665787000,A,1/1381665788,A,2 | line 3 | not in epoch milliseconds",
                "time,item,value/1.38167E+12,A,1 | line 2 | rounded by a spreadsheet",
                "time,item,value/41560.5,A,1 | line 2 | spreadsheet's days",
                "time,item,value/01-02-2024,A,1 | line 2 | --dates dmy",
                "time,item,value/2024-02-28,A,1/2024-02-30,A,1 | line 3 | not a valid one",
                "time;item;value/1;A;7/2;A;1,234 | line 3 | --decimal comma",
                "time;item;value/1;A;1,5/2;A;2.5 | line 3 | decimal mark",
                "date,open,close/2024-01-02,1,2 | line 1 | AAPL=file.csv",
                "date,A,A/2024-01-02,1,2 | line 1 | two columns",
                "date,A/41560,1 | line 2 | --time-unit days",
                "20180101 170000;1.2;1.3 | line 1 | --columns",
                "time,symbol,last,close/1,A,1,2 | line 1 | --value",
                "time,item,value | trace.csv | no rows",
                "hello | line 1 | expected a CSV header"
            })
    void refusesWithLineAndCause(String text, String where, String cause) throws IOException {
        Path file = write(text.replace('/', '\n'));
        assertThatThrownBy(() -> TraceFile.open(file))
                .isInstanceOf(TraceException.class)
                .hasMessageContainingAll(file.toString(), where, cause);
    }

    @Test
    void refusesANameThatIsNotUtf8() throws IOException {
        Path file = Files.writeString(folder.resolve("latin.csv"), "time,item,value\n1,Zürich,1\n", ISO_8859_1);
        assertThatThrownBy(() -> TraceFile.open(file)).hasMessageContainingAll("line 2", "UTF-8");
    }

    @Test
    void takesRoleNamesAmongManyTickersForItems() throws IOException {
        Path file = write("date,A,B,C,D,KEY,TS,VAL,DAY\n2024-01-02,1,2,3,4,5,6,7,8\n");
        assertThat(TraceFile.open(file).items()).containsExactly("A", "B", "C", "D", "KEY", "TS", "VAL", "DAY");
    }

    @Test
    void mergesFilesOfOneItemEachInTimeOrder() throws IOException {
        Path bars = Files.writeString(folder.resolve("a=1.csv"), "time,Open,Close,Adj Close\n1,7,8,9\n3,7,6,5\n");
        Path newestFirst = write("time,kWh\n4,40\n2,20\n");
        assertThat(rows(TraceFiles.open(List.of("EURUSD=X=" + bars, "B=" + newestFirst), Hints.NONE)))
                .containsExactly("1 EURUSD=X 8", "2 B 20", "3 EURUSD=X 6", "4 B 40");
    }

    @Test
    void refusesOneNameForSeveralItems() throws IOException {
        List<String> named = List.of("A=" + write(CLEAN));
        assertThatThrownBy(() -> TraceFiles.open(named, Hints.NONE)).hasMessageContaining("more than one item");
    }

    @Test
    void letsHintsSettleWhatIsAmbiguous() throws IOException {
        Hints hints = new Hints(
                Hints.DateOrder.DMY,
                DecimalMark.COMMA,
                null,
                ZoneId.of("America/New_York"),
                List.of("time", "bid", "ask"),
                "ASK");
        assertThat(rows(TraceFiles.open(List.of("A=" + write("01/07/2024 09:30;1,233;1,234\n")), hints)))
                .containsExactly(Instant.parse("2024-07-01T13:30:00Z").toEpochMilli() + " A 1.234");
    }

    @Test
    void readsASpreadsheetsDaysWhenTold() throws IOException {
        Hints hints = new Hints(null, null, CountUnit.DAYS, ZoneOffset.UTC, List.of(), null);
        assertThat(rows(TraceFiles.open(List.of(write("date,A\n45293.5,1\n").toString()), hints)))
                .containsExactly(Instant.parse("2024-01-02T12:00:00Z").toEpochMilli() + " A 1");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("trace.csv"), text);
    }

    private static List<String> rows(Path file) {
        return rows(TraceFile.open(file));
    }

    private static List<String> rows(Trace trace) {
        List<String> rows = new ArrayList<>();
        trace.read((timeMs, item, value) -> rows.add(timeMs + " " + item + " " + value));
        return rows;
    }
}
