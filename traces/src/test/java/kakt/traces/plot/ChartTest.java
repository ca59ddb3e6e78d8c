package kakt.traces.plot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class ChartTest {
    private static final String HOSTILE = "<script>'&\"{}温度</script>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 0       | 97      | 0; 20; 40; 60; 80; 100
            false | 1.3841  | 1.3862  | 1.3840; 1.3845; 1.3850; 1.3855; 1.3860; 1.3865
            false | -900000 | 400000  | -1,000,000; -500,000; 0; 500,000
            false | 0       | 0       | 0.0; 0.2; 0.4; 0.6; 0.8; 1.0
            false | 1e99    | 1e100   | 0; 2E+99; 4E+99; 6E+99; 8E+99; 1E+100
            true  | 3       | 40      | 2; 5; 10; 20; 50
            true  | 0.02    | 3000    | 0.01; 0.1; 1; 10; 100; 1,000; 10,000
            """)
    void numberTicksAreRound(boolean log, double low, double high, String labels) {
        assertThat(labels((log ? Axis.log("") : Axis.linear("")).fit(low, high)))
                .isEqualTo(labels);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-01-02T14:31:00Z | 2024-01-02T18:40:00Z | 2 Jan 10:00; 11:00; 12:00; 13:00
            2024-03-09T20:00:00Z | 2024-03-11T01:00:00Z | 9 Mar 18:00; 10 Mar; 06:00; 12:00; 18:00
            2019-02-10T00:00:00Z | 2019-12-31T00:00:00Z | Mar 2019; May 2019; Jul 2019; Sep 2019; Nov 2019
            1996-04-12T00:00:00Z | 2014-12-31T00:00:00Z | 2000; 2005; 2010
            """)
    void timeTicksFollowTheZonesCalendar(Instant from, Instant to, String labels) {
        Axis axis = Axis.time(ZoneId.of("America/New_York"));

        assertThat(labels(axis.fit((double) from.toEpochMilli(), (double) to.toEpochMilli())))
                .isEqualTo(labels);
    }

    @Test
    void textStaysTextAndWhatCannotBeShownIsLeftOut() throws Exception {
        List<Point> points = List.of(new Point(0, 0), new Point(1, 5), new Point(2, Double.NaN));
        Chart chart = new Chart(HOSTILE, Axis.categories(HOSTILE, List.of(HOSTILE, "b", "c")), Axis.log(HOSTILE))
                .line(HOSTILE, points)
                .area("area", points)
                .steps("none", List.of())
                .bars("bars", List.of(0.0, 2.0))
                .rule("rule", 3);

        Document svg = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(chart.draw().toString().getBytes(UTF_8)));
        String html = new Page(HOSTILE)
                .heading(HOSTILE)
                .text(HOSTILE)
                .table(List.of(HOSTILE), List.of(List.of(HOSTILE)))
                .chart(chart)
                .html();

        assertThat(svg.getDocumentElement().getAttribute("aria-label")).isEqualTo(HOSTILE);
        assertThat(svg.getDocumentElement().getTextContent())
                .contains(HOSTILE + ": 5", "bars: 2")
                .doesNotContain("bars: 0");
        assertThat(html).doesNotContain("<script", "NaN", "Infinity");
    }

    private static String labels(Scale scale) {
        return scale.ticks().stream().map(Scale.Tick::label).collect(Collectors.joining("; "));
    }
}
