package kakt.engine;

import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import kakt.engine.query.Hours;
import kakt.engine.query.Poll;
import kakt.engine.query.SourceSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PollingTest {
    private static final long DEADLINE = SourceSpec.DEFAULT_STALE_AFTER_MILLIS;
    private static final long MINUTE = 60_000;

    private final Rig rig = new Rig();
    private final Endpoints web = new Endpoints(rig);
    private final Random random = new Random(1);

    @Test
    void pollsOftenNearTheThresholdAndSeldomFarFromIt() {
        rig.apply(sum("near", 1.5, "a"), web.source("s", 10, "a"));
        rig.apply(sum("far", 1000, "b"), web.source("t", 10, "b"));
        jitter(10 * MINUTE, "a", "b");
        assertThat(web.times("a")).hasSizeGreaterThan(10 * web.times("b").size());
        assertThat(web.times("b")).hasSizeBetween(8, 12);
    }

    @Test
    void asksAfreshBeforeAnAlert() {
        rig.apply(sum("q", 100, "a", "b"), web.source("s", 10, "b"), Rig.source("t", "a"));
        web.values.put("b", 60);
        rig.publish("t", "a", 0);
        rig.pass(50_300);
        web.values.put("b", 0);
        rig.publish("t", "a", 60);
        assertThat(rig.states()).isEmpty();

        rig.publish("t", "a", 100);
        assertThat(rig.states()).containsExactly("firing");
    }

    @Test
    void waitsForAScheduledValueInsteadOfAskingThroughout() {
        rig.apply(sum("q", 0, "a"), web.source("s", 10, "a"));
        for (int minute = 0; minute < 60; minute++) {
            web.calls.clear();
            web.values.put("a", minute % 2 == 0 ? 0.01 : -0.01);
            rig.pass(2000);
            assertThat(rig.alerts).hasSize(minute + 1);
            rig.pass(MINUTE - 2000);
        }
        assertThat(web.calls).hasSizeLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 2.5, 5})
    void staysWithinTheRate(double perSecond) {
        String[] items = items(20);
        rig.apply(sum("q", 20, items), web.source("s", perSecond, items));
        jitter(5 * MINUTE, items);
        int burst = (int) Math.max(1, perSecond);
        for (int i = burst; i < web.calls.size(); i++) {
            assertThat(web.calls.get(i).atMillis() - web.calls.get(i - burst).atMillis())
                    .isGreaterThanOrEqualTo((long) (1000 * burst / perSecond));
        }
        assertThat(items).allSatisfy(item -> assertThat(web.times(item)).hasSizeGreaterThan(1));
        assertThat(rig.states()).doesNotContain("stale");
    }

    @Test
    void leavesASourceAloneForAsLongAsItAsks() {
        web.retryAfterMillis = 40_000;
        rig.apply(sum("q", 1, "a"), web.source("s", 10, "a"));
        web.retryAfterMillis = 0;
        rig.pass(39_999);
        assertThat(web.calls).hasSize(1);
        assertThat(rig.states()).containsExactly("firing");
    }

    @Test
    void asksForManyItemsInOneRequest() {
        String[] items = items(250);
        Poll batch = new Poll("http://localhost/?of={items}", Map.of(), "", 10);
        rig.apply(sum("q", 250, items), web.source("s", batch, null, items));
        assertThat(web.calls).extracting(call -> call.request().items().size()).startsWith(100, 100, 50);
        assertThat(rig.states()).containsExactly("firing");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBrokenOrHangingSourceTurnsStaleInTimeAndDelaysNoOther(boolean hangs) {
        rig.apply(sum("lost", 100, "a", "b"), web.source("s", 10, "a", "b"));
        rig.apply(sum("well", 100, "c"), web.source("t", 10, "c"));
        rig.pass(3 * MINUTE);
        if (hangs) {
            web.hanging.add("s");
        } else {
            web.values.keySet().retainAll(List.of("c"));
        }
        web.values.put("c", 100);
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactlyInAnyOrder("firing", "stale");
        assertThat(rig.status().staleSources()).containsExactly("s");
        assertThat(rig.aggregator.glance().sourcesAfter("", 1).get(0).pollFailure())
                .isNotNull();

        web.hanging.clear();
        web.values.putAll(Map.of("a", 1, "b", 1));
        rig.pass(DEADLINE / 2);
        assertThat(rig.states()).hasSize(3).endsWith("recovered");
    }

    @Test
    void oneFailingItemTurnsStaleAloneAndInTime() {
        rig.apply(sum("q", 100, "a", "b"), web.source("s", 10, "a", "b"));
        rig.pass(10 * MINUTE);
        List<Long> answered = web.times("b");
        web.values.remove("b");
        rig.pass(answered.get(answered.size() - 1) + DEADLINE - rig.now);
        assertThat(rig.states()).containsExactly("stale");
        assertThat(rig.status().staleSources()).isEmpty();
        assertThat(rig.status().missingItems()).containsExactly("b");

        web.values.put("a", 99);
        rig.pass(DEADLINE);
        web.values.put("b", 1);
        rig.pass(DEADLINE);
        assertThat(rig.states()).containsExactly("stale", "firing", "recovered");
    }

    @Test
    void aSourceThatShutsForTheNightIsNotStaleAndHoldsNoAlertBack() {
        LocalTime start = LocalTime.ofInstant(Instant.ofEpochMilli(rig.now), ZoneOffset.UTC);
        Hours hours =
                new Hours(EnumSet.allOf(DayOfWeek.class), start.plusHours(1), start.plusMinutes(5), ZoneOffset.UTC);
        Poll poll = web.source("s", 10, "a").poll();
        rig.apply(
                sum("q", 100, "a", "b"),
                new SourceSpec("s", List.of("a"), Map.of(), DEADLINE, hours, null, poll),
                web.source("t", 10, "b"));
        rig.pass(5 * MINUTE);
        web.values.remove("a");
        web.calls.clear();
        rig.pass(20 * MINUTE);
        web.values.put("b", 99);
        rig.pass(34 * MINUTE);
        assertThat(rig.states()).containsExactly("firing");
        assertThat(web.times("a")).hasSizeLessThan(3);

        rig.pass(MINUTE + DEADLINE);
        assertThat(rig.states()).containsExactly("firing", "stale");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aThousandItemsGetOneCatchUpPollEachAndNoneIsForgotten(boolean restarts) {
        String[] items = items(1000);
        rig.apply(sum("q", 1e6, items), web.source("s", 1000, items));
        rig.pass(5 * MINUTE);
        rig.consuming = false;
        rig.pass(2 * MINUTE);
        web.calls.clear();
        rig.consuming = true;
        if (restarts) {
            rig.restart();
        }
        rig.pass(MINUTE / 2);
        assertThat(web.calls.stream().map(call -> call.request().items().get(0)))
                .hasSize(items.length)
                .doesNotHaveDuplicates();

        web.calls.clear();
        rig.pass(DEADLINE);
        assertThat(web.calls.stream().map(call -> call.request().items().get(0)).distinct())
                .hasSize(items.length);
        assertThat(rig.states()).isEmpty();
    }

    @Test
    void stopsPollingWhatNoQueryNeeds() {
        rig.apply(sum("q", 100, "a"), web.source("s", 10, "a"));
        rig.command(new Event.DeleteQuery("q"));
        web.calls.clear();
        rig.pass(5 * MINUTE);
        assertThat(web.calls).isEmpty();

        web.values.put("a", 100);
        rig.apply(sum("q", 100, "a"));
        assertThat(rig.states()).containsExactly("firing");
    }

    private static String[] items(int count) {
        return IntStream.range(0, count).mapToObj(i -> "i" + i).toArray(String[]::new);
    }

    private void jitter(long millis, String... items) {
        for (long passed = 0; passed < millis; passed += 500) {
            List.of(items).forEach(item -> web.values.put(item, 1 + random.nextGaussian() / 4));
            rig.pass(500);
        }
    }
}
