package kakt.traces.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MinuteTest {
    private static final List<String> SECONDS = List.of(
            "00",
            "59",
            "60",
            "7",
            "",
            "07.",
            "07.1",
            "07,25",
            "07.123",
            "59.999999999",
            "07.1234567890",
            "0x",
            "07.1x",
            "071",
            "07:10",
            "07Z",
            "07.5+01",
            "-1");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-10T14:03:%sZ",
                "2024-03-10 14:03:%s",
                "2024-03-10T14:03:%s-05:00",
                "10 Mar 2024, 2:03:%s PM"
            })
    void aTimeReadsTheSameAfterOneOfItsMinuteAsAlone(String spelling) {
        String first = spelling.formatted("31.5");
        for (String seconds : SECONDS) {
            String cell = spelling.formatted(seconds);
            CalendarTimes afterFirst = CalendarTimes.reading(first, Hints.NONE).get(0);
            List<CalendarTimes> alone = CalendarTimes.reading(cell, Hints.NONE);

            assertThat(afterFirst.reads(cell)).as(cell).isEqualTo(!alone.isEmpty());
            if (!alone.isEmpty()) {
                CalendarTimes afterAnother = CalendarTimes.reading(
                                spelling.replace("03:", "04:").formatted("00"), Hints.NONE)
                        .get(0);
                assertThat(afterFirst.epochMs(cell)).as(cell).isEqualTo(afterAnother.epochMs(cell));
            }
        }
    }
}
