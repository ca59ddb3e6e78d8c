package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kakt.engine.query.Query;
import kakt.format.QueryFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a slash with a space on each side ends a row of the file. */
class ImportCommandTest {
    private final Terminal terminal = new Terminal();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ticker,Shares / A,10 / B,-2.5                                                    | | A=10 B=-2.5 +0 | worth is unknown
            My fund / As of,2024-01-02 / Symbol,Qty,Last Price / A,"1,000",$2.50 / See terms, etc. | | A=1000 +0 | worth 2500
            ISIN;Stück;Kurs;Kurswert (EUR) / DE1;1.000;2,50;2.500,00 € / Summe;;;2.500,00 €  | | DE1=1000 +0 | line 3: left out, as it is a total
            Ticker,Shares,Price,Value / A,1,5,5 / SUM,2,5,10 / Total,3,10,15                 | | A=1 SUM=2 +0 | worth 15
            Ticker,Shares,Price,Value / A,1,5,5 / ,,,5                                       | | A=1 +0 | line 3: left out
            Ticker,Shares,Price,Value / A,1,5,5 / ,1,5,5                                     | | A=1 +0 | line 3: left out
            Ticker,Shares,Price,Value / A,1,5,5 / A,2,5,10 / A,1,90,90                       | | A=3 A (2)=1 +0 | line 3, A: added
            Ticker,Shares,Price,Value / AMD,2,100,200 / USD,70,100,70 / Cash,,,30            | | AMD=2 +100 | worth 300
            Ticker,Shares,Price,Value / A,1,5,5 / ESM3,2,4000,0                              | | A=1 +0 | ESM3: shares × price is 8000
            Ticker,Shares,Price,Value / BOND,1000,98,980 / CALL,2,3,600 / S,4,5,(20)         | | BOND=10 CALL=200 S=-4 +0 | worth 1560
            Ticker,Side,Shares / A,Long,3 / B,Short,4                                        | | A=3 B=-4 +0 | 2 items
            Ticker,Shares,Price,Value,Currency / A,1,5,5,USD / B,10,200,14,JPY / C,10,8,100,EUR | | A=1 B=0.07 C=12.5 +0 | price in EUR
            Ticker,Shares,Price,Currency / A,1,5,USD / B,10,2,EUR                            | --rate=EUR=1.1 | A=1 B=11 +0 | worth 27
            Ticker,Shares,Price,Value,Currency,FX Rate,Market Currency / T,300,20,6000,USD,150,JPY | | T=2 +0 | quoted in JPY
            Ticker,Shares / NA,1 / ON,2 / 007,3 / ${HOME},4 / a: #b,5                        | | NA=1 ON=2 007=3 ${HOME}=4 a: #b=5 +0 | 5 items
            Paper,Shares / A,1                                                               | --ticker=Paper | A=1 +0 | 1 item
            """)
    void weighsEachHolding(String rows, String option, String sum, String remark) throws IOException {
        assertThat(run(write(rows), option)).as(terminal.err()).isZero();

        Query query = query();
        assertThat(query.items().entrySet().stream()
                        .map(item -> item.getKey() + "=" + item.getValue().toPlainString() + " ")
                        .collect(Collectors.joining("", "", "+" + query.offset().toPlainString())))
                .isEqualTo(sum);
        assertThat(terminal.err()).contains(remark);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Paper,Count / A,1                                        | | --ticker and --shares
            Ticker,Shares / A,"1,000"                                | | --decimal
            Ticker,Shares / A,1,000                                  | | line 2: the row has more cells
            Ticker,Shares / A,1 / B,ten                              | | line 3
            Ticker,Shares,Price,Currency / A,1,5,USD / B,1,2,EUR     | | EUR and USD
            Ticker,Shares,Price / A,1,$5 / B,1,€2                    | | --rate
            Ticker,Shares                                            | | no holding
            Ticker,Shares / A,1                                      | --price=Bid | no column is headed 'Bid'
            Ticker,Shares / A,1                                      | --when=soon | when: "soon"
            """)
    void refusesWhatItWouldHaveToGuess(String rows, String option, String cause) throws IOException {
        assertThat(run(write(rows), option)).isEqualTo(2);
        assertThat(terminal.err()).contains(cause);
        assertThat(terminal.out()).isEmpty();
    }

    /** The export may not be redistributed; it is read where it lies beside the project, if it does. */
    @Test
    void aRealFundIsWorthItsStatedValues() {
        Path export = Path.of("../../shared/exports/ishares_IVV_holdings.csv");
        assumeTrue(Files.exists(export));

        assertThat(run(export, null)).isZero();

        assertThat(query().items()).containsKey("AAPL").doesNotContainKeys("USD", "UBFUT", "ESM3");
        assertThat(query().offset()).isEqualByComparingTo(new BigDecimal("916442438.69"));
        assertThat(terminal.err())
                .contains(" USD: shares ×", " UBFUT: shares ×", " ESM3: shares ×", "worth 305606258188.73");
    }

    private Path write(String rows) throws IOException {
        return Files.writeString(folder.resolve("holdings.csv"), rows.replace(" / ", "\n"));
    }

    private int run(Path file, String option) {
        List<String> words = new ArrayList<>(List.of("import", file.toString()));
        if (option != null) {
            words.add(option);
        }
        return terminal.kakt(words.toArray(String[]::new));
    }

    private Query query() {
        return QueryFile.parse(QueryFile.fill(terminal.out(), Map.of()))
                .queries()
                .get(0);
    }
}
