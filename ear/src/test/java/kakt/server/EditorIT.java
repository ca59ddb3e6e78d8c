package kakt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import kakt.engine.notify.Silence;
import kakt.engine.query.Query;
import kakt.engine.status.QueryStatus;
import kakt.format.Json;
import kakt.format.QueryFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Changing queries in the browser. */
@EnabledIfSystemProperty(named = BrowserTest.SWITCH, matches = "true")
class EditorIT extends BrowserTest {
    private static final String AWKWARD = """
            queries:
              - name: %s
                items: {"10": 0.1000000000000000000000000001, "9": -1e100, __proto__: 1e-100, "ON": 2, "000001": 3,
                        " EUR/USD ": 4, "${HOME}": 5, "<<": 6, "a\\u2028😀": 7, "%s": 8}
                offset: -12345678901234567890.5
                when: abs(sum) <= 9007199254740993
                clear: 9007199254740995
                for: 1d2h3m4.005s
                labels: {"2": "two\\r\\nlines\\t\\u0085", "1": "", "": "<b>&amp;</b>", "null": "~"}
            """;

    @Test
    void createsAQueryAndShowsEachRefusalAtItsField() {
        apply("queries: [{name: taken, items: [A], when: sum > 1}]");
        browser.open("edit");
        browser.type("Name", "taken");
        browser.type("Item", "A");
        browser.click("Add item");
        browser.press("B", Keys.TAB, "1,5", Keys.ENTER);
        expectRefusal("Weight", "has a comma");
        browser.type("Weight", "1.5");
        browser.type("When", "total > 5" + Keys.ENTER);
        expectRefusal("When", "Unknown aggregate 'total'");
        browser.type("When", "sum > 5");
        browser.type("Clear", "6" + Keys.ENTER);
        expectRefusal("Clear", "must not be above");
        browser.type("Clear", "4" + Keys.ENTER);
        expectRefusal("Name", "exists already");
        assertThat(query("taken").when()).isEqualTo("sum > 1");

        browser.type("Name", "new" + Keys.ENTER);
        expectTexts("h1", "new");
        assertThat(QueryFile.parse("queries: [{name: new, items: {A: 1, B: 1.5}, when: sum > 5, clear: 4}]")
                        .queries())
                .containsExactly(query("new").definition());
    }

    @Test
    void savingChangesNothingThatWasNotEditedAndDeletingTakesAnyName() {
        for (String name : List.of("..", " <i>a/b?c#d%2F+&\\;\"' 温度 ")) {
            apply(AWKWARD.formatted(Json.write(name), "温".repeat(200)));
            String before = Json.write(onlyQuery());
            browser.open("queries");
            browser.find("tbody a").click();
            expectTexts("h1", name);
            browser.click("Edit");
            browser.type("Clear", "9007199254740997");
            browser.click("Save");
            expectWithin(".tile", "clears at 9,007,199,254,740,997");
            assertThat(Json.write(onlyQuery())).isEqualTo(before.replace("740995", "740997"));

            browser.click("Delete");
            browser.find("dialog .primary").click();
            expectWithin(".empty", "No queries yet");
        }
    }

    @Test
    void triesAQueryOnGzippedTracesOnceWhatIsAmbiguousIsSettled(@TempDir Path folder) throws IOException {
        Path wide = folder.resolve("wide.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(wide))) {
            out.write("Readings\nDate;A\n03/02/2024;1,5\n02/02/2024;9,5\n01/02/2024;1,5\n".getBytes(UTF_8));
        }
        Path single = Files.writeString(folder.resolve("b.csv"), "Date,Close\n2024-01-15,1\n");
        apply("queries: [{name: q, items: [A, B], when: sum > 10}]");
        browser.open("edit?name=q");
        browser.field("Traces").sendKeys(wide + "\n" + single);
        browser.type("Item in b.csv", "B");

        browser.click("Try it");
        expectWithin("form .notice", "wide.csv.gz", "--dates");
        browser.field("Date order").sendKeys("dmy");
        browser.click("Try it");

        expectTexts(column("State"), "Firing", "Resolved");
        assertThat(browser.find("tbody time").getDomAttribute("datetime")).isEqualTo("2024-02-02T00:00:00.000Z");
        assertThat(alerts()).isEmpty();
    }

    @Test
    void silencesAQueryAndEndsTheSilence() {
        apply("queries: [{name: noisy, items: [A], when: sum > 1}]");
        browser.open("query?name=noisy");
        browser.click("Silence");
        browser.type("For", "soon" + Keys.ENTER);
        expectWithin("dialog .notice", "'soon' is not a length of time");
        browser.type("For", "2h");
        browser.type("Comment", "<b>moving</b>" + Keys.ENTER);

        expectTexts("main > header .badge", "Waiting", "Silenced");
        Silence silence = operator.list("silences", Silence.class).get(0);
        assertThat(silence.query()).isEqualTo("noisy");
        assertThat(Duration.between(silence.from(), silence.until())).hasHours(2);

        browser.open("silences");
        expectTexts(column("Comment"), "<b>moving</b>");
        browser.click("End silence");
        browser.find("dialog .primary").click();
        expectWithin(".empty", "Nothing is silenced");
        assertThat(operator.list("silences", Silence.class)).isEmpty();
    }

    private Query onlyQuery() {
        List<QueryStatus> all = operator.list("queries", QueryStatus.class);
        assertThat(all).hasSize(1);
        return all.get(0).definition();
    }

    private static void expectRefusal(String label, String words) {
        String id = browser.field(label).getDomAttribute("id");
        expectWithin("#" + id + "[aria-invalid=true]:focus + .fault", words);
        assertThat(browser.texts(".fault")).hasSize(1);
    }
}
