package kakt.traces.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real exports, which may not be redistributed; they are read where they lie beside the project, if they do. */
class ExportsTest {
    private static final Path EXPORTS = Path.of("../../shared/exports");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X= | yahoo_daily_YHOO.csv           | 252 | 2014-01-02T00:00:00Z X 39.59 |
            X= | metatrader5_EURUSD_H1.csv      | 399 | 2024-01-02T00:00:00Z X 1.10432 |
            X= | investing_nl_decimal_comma.csv | 569 | 2021-12-13T00:00:00Z X 32.96 |
            X= | tradingview_SPX_1D.csv         | 399 | 1950-01-03T14:30:00Z X 16.66 |
            X= | histdata_EURUSD_M1.csv         | 400 | 2018-01-01T17:00:00Z X 1.201 | time,open,high,low,close,volume
            '' | tardis_bitmex_trades.csv       | 10 | 2020-03-01T00:00:03.145Z XBTUSD 8531.5 |
            '' | wide_daily_multi_asset.csv     | 3065 | 2014-01-01T00:00:00Z krw_close 1054.800048828125 |
            """)
    void readsEveryValue(String name, String file, int count, String oldest, String columns) {
        assumeTrue(Files.isDirectory(EXPORTS));
        List<String> headings = columns == null ? List.of() : List.of(columns.split(","));
        List<String> rows = new ArrayList<>();
        TraceFiles.open(
                        List.of(name + EXPORTS.resolve(file)),
                        new Hints(null, null, null, ZoneOffset.UTC, headings, null))
                .read((timeMs, item, value) -> rows.add(Instant.ofEpochMilli(timeMs) + " " + item + " " + value));
        assertThat(rows).hasSize(count).startsWith(oldest);
    }
}
