package kakt.engine;

import static kakt.engine.Rig.source;
import static kakt.engine.Rig.sum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import kakt.engine.bus.Answer;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Request;
import kakt.engine.bus.Route.Service;
import kakt.engine.status.NetworkStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HubsTest {
    private Sites sites;
    private Rig.Client local;
    private Rig.Client far;

    /** The query at hub a is A1 + C1 + C2 >= 1000, and stands at 300. */
    private void start(Service service, String... disseminated) {
        sites = new Sites(service, disseminated);
        sites.a.apply(sum("total", 1000, "A1", "C1", "C2"), source("near", "A1"));
        sites.c.apply(sum("own", 1e9, "C1", "C2"), source("far", "C1", "C2"));
        local = sites.a.connect("near").update("A1", 100);
        far = sites.c.connect("far").update("C1", 100, "C2", 100);
        sites.pass(5_000);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 200})
    void aQueryFiresAndResolvesOnItemsTwoHubsAway(long everyMillis) {
        start(new Service(everyMillis, 40, 4, false));
        far.update("C1", 799.9);
        assertThat(sites.states()).isEmpty();
        far.update("C1", 800);
        assertThat(sites.states()).containsExactly("firing");
        local.update("A1", 99);
        assertThat(sites.states()).containsExactly("firing", "resolved");
    }

    @Test
    void movesThatCancelAtAHubDoNotCrossALink() {
        start(Service.DEFAULT);
        sites.carried.clear();
        for (int step = 1; step <= 100; step++) {
            far.update("C1", 100 + 50 * step, "C2", 100 - 50 * step);
            sites.pass(20);
        }
        assertThat(sites.carried).noneMatch(hop -> hop.kind() == Hop.Kind.BUS);
    }

    @Test
    void updatesMadeTogetherAtTwoSourcesOfOneHubRaiseNoAlert() {
        sites = new Sites(Service.DEFAULT);
        sites.a.apply(sum("total", 1000, "C1", "C2"));
        sites.c.command(new Event.AddSources(List.of("one", "two")));
        sites.c.publish("one", "C1", 100);
        sites.c.publish("two", "C2", 800);
        sites.pass(1_000);
        Random random = new Random(1);
        for (int swap = 0; swap < 40; swap++) {
            sites.c.publish("one", "C1", swap % 2 == 0 ? 800 : 100);
            sites.pass(random.nextInt(40));
            sites.c.publish("two", "C2", swap % 2 == 0 ? 100 : 800);
            sites.pass(random.nextInt(100));
        }
        assertThat(sites.states()).isEmpty();
    }

    @Test
    void aCutLinkGivesStaleAndTimeOutsAndHealsWithTheBreachThatItHid() {
        start(Service.DEFAULT);
        sites.arrives =
                hop -> !hop.link().to().equals("c") && !hop.link().from().equals("c");
        far.update("C1", 900);
        assertThat(sites.get(null, 0, "C1").failure().kind()).isEqualTo(Answer.Kind.TIMED_OUT);
        sites.pass(100_000);
        assertThat(sites.states()).containsExactly("stale");
        assertThat(sites.a.alerts.get(0).staleSources()).containsExactly("hub c");
        assertThat(sites.b.aggregator.network().links())
                .filteredOn(link -> link.state() == NetworkStatus.State.DOWN)
                .extracting(NetworkStatus.LinkStatus::to)
                .containsExactly("c");

        sites.arrives = hop -> true;
        sites.pass(5_000);
        assertThat(sites.states()).containsExactly("stale", "recovered", "firing");
    }

    @Test
    void whileAHubIsSilentItsSumCountsAtItsLastValueAndHidesNoLocalBreach() {
        start(Service.DEFAULT);
        far.update("C1", 2_000);
        sites.pass(1_000);
        far.update("C1", 700);
        sites.pass(1_000);
        sites.arrives = hop -> false;
        sites.pass(100_000);
        assertThat(sites.states()).containsExactly("firing", "resolved", "stale");
        local.update("A1", 250);
        assertThat(sites.states()).containsExactly("firing", "resolved", "stale", "firing");
    }

    @Test
    void anItemThatIsStaleAtItsHubMakesTheQueryStale() {
        start(Service.DEFAULT);
        far.die();
        sites.pass(100_000);
        assertThat(sites.states()).containsExactly("stale");
        assertThat(sites.a.alerts.get(0).missingItems()).containsExactly("C1", "C2");
        assertThat(sites.get(null, 0, "C1").readings().get(0).stale()).isTrue();

        sites.c.connect("far").update("C1", 900, "C2", 100);
        assertThat(sites.states()).containsExactly("stale", "recovered", "firing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"asker", "middle", "holder"})
    void aRestartRepeatsNoAlertAndLosesNone(String who) {
        start(Service.DEFAULT);
        far.update("C1", 900);
        sites.pass(1_000);
        (who.equals("asker") ? sites.a : who.equals("middle") ? sites.b : sites.c).restart();
        assertThat(sites.states()).containsExactly("firing");
        far.update("C1", 100);
        assertThat(sites.states()).containsExactly("firing", "resolved");
    }

    @Test
    void aGetAsksTheSourceForWhatABandOrASelectorHides() {
        sites = new Sites(Service.DEFAULT);
        sites.c.apply(sum("own", 1e9, "C1", "C2"), source("client", "C1"), source("plain", "C2"));
        Rig.Client client = sites.c.connect("client");
        for (int value = 1; value <= 100; value++) {
            client.update("C1", value);
            sites.c.publish("plain", "C2", value);
            sites.pass(10);
        }
        assertThat(client.sent).hasSizeLessThan(50);
        assertThat(sites.c.hidden).isPositive();

        assertThat(sites.get("host-a", 0, "C1", "C2", "B1").readings())
                .extracting(reading -> String.valueOf(reading.value()))
                .containsExactly("100", "100", "null");
    }

    @Test
    void aPolledItemIsPolledForAGetAndForAQueryElsewhere() {
        sites = new Sites(Service.DEFAULT);
        Endpoints web = new Endpoints(sites.c);
        sites.c.apply(sum("own", 1e9, "C2"), web.source("web", 5, "C1", "C2"));
        sites.pass(1_000);
        web.values.put("C2", 7);
        assertThat(sites.get(null, 0, "C1", "C2").readings())
                .extracting(reading -> String.valueOf(reading.value()))
                .containsExactly("1", "7");
        sites.pass(10_000);
        assertThat(web.times("C1")).hasSize(1);

        sites.a.apply(sum("total", 1000, "C1", "C2"));
        assertThat(sites.states()).isEmpty();
        web.values.put("C1", 993);
        assertThat(sites.states()).containsExactly("firing");
    }

    @Test
    void anItemWhosePollFailedWhenItWasLastWantedIsPolledWhenItIsWantedAgain() {
        sites = new Sites(Service.DEFAULT);
        Endpoints web = new Endpoints(sites.c);
        sites.c.apply(sum("own", 1e9, "C1"), web.source("web", 5, "C1"));
        web.values.remove("C1");
        sites.pass(80_000);
        sites.c.command(new Event.DeleteQuery("own"));
        sites.pass(30_000);

        web.values.put("C1", 1000);
        sites.a.apply(sum("total", 1000, "C1"));
        assertThat(sites.states()).containsExactly("stale", "recovered", "firing");
    }

    @Test
    void aDisseminatedItemNeedsNoSubQuery() {
        start(Service.DEFAULT, "C1");
        far.update("C1", 101);
        sites.pass(100);
        sites.arrives = hop -> false;
        assertThat(sites.get(null, 5_000, "C1").readings().get(0).value()).isEqualTo(Decimal.of(101));
    }

    @Test
    void aHubForgetsAStandingSubQueryThatIsNoLongerWanted() {
        start(Service.DEFAULT);
        sites.a.command(new Event.DeleteQuery("total"));
        sites.pass(40_000);
        sites.carried.clear();
        sites.pass(60_000);
        assertThat(sites.carried).noneMatch(hop -> hop.kind() == Hop.Kind.BUS);
    }

    @Test
    void whatCannotBeAskedIsRefusedWithItsCause() {
        start(Service.DEFAULT);
        assertThat(sites.get(null, 0, "C1", "X").failure().reason()).isEqualTo("no hub holds item X");
        assertThat(sites.get("host-b", 0, "C1").failure().reason()).contains("hub b runs in another server");
        assertThat(sites.get("x", 0, "C1").failure().reason()).isEqualTo("there is no hub or host named x");
        assertThat(sites.a.apply(sum("q", 1, "A2"), source("mixed", "A2", "B1")).rejection())
                .isEqualTo("source mixed has item B1, which a hub in another server holds");
    }

    @Test
    void aServerWithoutHubsAnswersForItsOwnItems() {
        Rig rig = new Rig();
        rig.apply(sum("total", 1000, "A"), source("s", "A"));
        rig.connect("s").update("A", 1).update("A", 2);
        rig.command(new Event.Get(null, new Request(1, List.of("A"), 0)));
        rig.command(new Event.Get(null, new Request(2, List.of("B"), 0)));

        assertThat(rig.answers.get(0).readings().get(0).value()).isEqualTo(Decimal.of(2));
        assertThat(rig.answers.get(1).failure().reason()).startsWith("no source has item B");
    }
}
