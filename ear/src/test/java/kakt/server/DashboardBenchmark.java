package kakt.server;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Times the dashboard with 10,000 queries. It runs only when it is named; docs/figures.md has the command. */
class DashboardBenchmark extends BrowserTest {
    private static final int QUERIES = 10_000;
    private static final int ITEMS = 1_000;
    private static final int ITEMS_PER_QUERY = 8;
    private static final int LOADS = 9;
    private static final int ALERTS = 400;

    /** Sets the search box to its first argument, if any, and answers once the first row holds its second. */
    private static final String TIME_TO_ROW = """
            const [search, name] = arguments, box = document.querySelector("input[type=search]");
            const start = search ? performance.now() : 0;
            if (search) {
              box.value = search;
              box.dispatchEvent(new Event("input"));
            }
            return new Promise(function look(done) {
              const found = document.querySelector("tbody a")?.textContent.includes(name);
              requestAnimationFrame(() => (found ? done(performance.now() - start) : look(done)));
            });
            """;

    @Test
    void tenThousandQueries() throws Exception {
        apply(queries());
        Publisher source = plain("s");
        source.sendTogether(IntStream.range(0, ITEMS).boxed().collect(toMap(item -> "i" + item, item -> 100)));
        eventually(() -> assertThat(alerts()).hasSize(QUERIES / 100));

        double[] loads = new double[LOADS];
        double[] searches = new double[LOADS];
        for (int i = 0; i < LOADS; i++) {
            browser.open("queries");
            loads[i] = ((Number) browser.run(TIME_TO_ROW, "", "q")).doubleValue();
            searches[i] = ((Number) browser.run(TIME_TO_ROW, "q777" + i, "q777" + i)).doubleValue();
        }
        report("load to first rows", loads);
        report("keystroke to search result", searches);

        JMSConsumer topic = alertTopic();
        Publisher probe = plain("probe");
        browser.leave();
        alertDelays(probe, topic);
        report("publish to alert, no page open", alertDelays(probe, topic));
        browser.open("queries");
        report("publish to alert, list open", alertDelays(probe, topic));
        operator.succeed("POST", "apply?prune=true", "queries: []");
    }

    private static String queries() {
        Random random = new Random(1);
        return IntStream.range(0, QUERIES)
                .mapToObj(n -> "- {name: q%d, items: [%s], when: sum > %d, labels: {desk: d%d}}"
                        .formatted(n, items(random), n % 100 == 0 ? 700 : 900, n % 20))
                .collect(joining("\n", "queries:\n- {name: probe, items: [P], when: sum > 0}\n", ""));
    }

    private static String items(Random random) {
        return random.ints(0, ITEMS)
                .distinct()
                .limit(ITEMS_PER_QUERY)
                .mapToObj(item -> "i" + item)
                .collect(joining(", "));
    }

    private static double[] alertDelays(Publisher probe, JMSConsumer topic) throws InterruptedException, JMSException {
        double[] millis = new double[ALERTS];
        for (int i = 0; i < ALERTS; i++) {
            TimeUnit.MILLISECONDS.sleep(20);
            long startNanos = System.nanoTime();
            probe.send("P", i % 2 == 0 ? 1 : -1);
            while (!topic.receive(30_000).getStringProperty("query").equals("probe")) {
                // One of the other queries' first alerts.
            }
            millis[i] = (System.nanoTime() - startNanos) / 1e6;
        }
        return millis;
    }

    private static void report(String what, double[] millis) {
        Arrays.sort(millis);
        double median = millis[millis.length / 2];
        double high = millis[millis.length * 99 / 100];
        System.out.printf(Locale.ROOT, "%s: median %.0f ms, 99th percentile %.0f ms%n", what, median, high);
    }
}
