package kakt.engine.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import kakt.engine.Decimal;
import kakt.engine.bus.Cargo.Result;
import kakt.engine.bus.Cargo.SubQuery;
import kakt.engine.bus.Route.Service;
import org.junit.jupiter.api.Test;

class HubTest {
    private static final Service EVERY_SECOND = new Service(1_000, 40, 4, false);

    private final Depot chain = new Depot(Depot.network(Service.DEFAULT, "abcd", "dcba"));

    @Test
    void aSubQueryUnderWayIsNotSentAgainAndOneResultServesEveryoneAlongTheRoute() {
        List<Long> ids =
                List.of(chain.ask("a", "d1"), chain.ask("a", "d1"), chain.ask("b", "d1"), chain.ask("c", "d1"));
        chain.pass(100);

        assertThat(ids).allSatisfy(id -> assertThat(chain.answer(id).readings()).hasSize(1));
        assertThat(chain.journey(SubQuery.class)).containsExactlyInAnyOrder("ab", "bc", "cd");
        assertThat(chain.journey(Result.class)).containsExactly("dc", "cb", "ba");
        assertThat(chain.reads).containsExactly("d1");
    }

    @Test
    void aResultServesLaterRequestsOnlyIfTheyAllowItsAge() {
        chain.ask("a", "b1");
        chain.pass(1_000);
        long lenient = chain.ask("a", 2_000, List.of("b1"));
        long strict = chain.ask("a", 500, List.of("b1"));
        chain.pass(100);

        assertThat(chain.answer(lenient).readings().get(0).timeMillis()).isEqualTo(10);
        assertThat(chain.answer(strict).readings().get(0).timeMillis()).isEqualTo(1_010);
    }

    @Test
    void anAdaptiveBusLeavesAtOnceAndNeverEmpty() {
        chain.pass(1_000);
        long id = chain.ask("b", "d1");
        chain.pass(1_000);

        assertThat(chain.answers.get(id).atMillis()).isEqualTo(1_000 + 4 * Depot.CROSSING_MILLIS);
        assertThat(chain.sent).hasSize(4);
    }

    @Test
    void aTimetabledBusWaitsForItsTimeAndGoesToTheTerminalWithNoMoreThanItsSeats() {
        Depot depot = new Depot(Depot.network(EVERY_SECOND, "abc", "cba"));
        depot.pass(100);
        long id = depot.ask("b", 0, Depot.items("c"));
        depot.pass(5_000);

        assertThat(depot.answers.get(id).atMillis()).isEqualTo(4_010);
        assertThat(depot.sent.stream()
                        .filter(bus -> bus.link().equals(new Link("b", "a")))
                        .map(bus -> bus.all(Result.class).size()))
                .containsExactly(0, 0, 4, 4, 1, 0);
    }

    @Test
    void theResultThatCompletesAQueryGoesFirst() {
        Depot depot = new Depot(Depot.network(new Service(0, 40, 1, false), "ab", "ba"));
        long large = depot.ask("a", "b1", "b2", "b3", "b4");
        long small = depot.ask("a", "b5");
        depot.pass(200);

        assertThat(depot.answers.get(small).atMillis()).isEqualTo(20);
        assertThat(depot.answers.get(large).atMillis()).isEqualTo(60);
    }

    @Test
    void aSubQueryChangesRoutesByInterestAndComesBackRoundACycle() {
        List<String> cricket = List.of("d1");
        Depot depot = new Depot(Depot.network(List.of(
                Route.of("ring", List.of("a", "b", "c", "a"), Service.DEFAULT),
                new Route("out", List.of("b", "d"), cricket, List.of(), 1, Service.DEFAULT),
                new Route("back", List.of("d", "b"), cricket, List.of(), 1, Service.DEFAULT))));
        long carried = depot.ask("a", "d1");
        long other = depot.ask("a", "d2");
        depot.pass(200);

        assertThat(depot.answer(carried).failure()).isNull();
        assertThat(depot.journey(SubQuery.class)).containsExactly("ab", "bd");
        assertThat(depot.journey(Result.class)).containsExactly("db", "bc", "ca");
        assertThat(depot.answer(other).failure().reason())
                .isEqualTo("no route from hub a carries item d2, which hub d holds");
    }

    @Test
    void cargoTurnsBackAndTakesAnotherRouteWhenALinkAheadIsDown() {
        Depot depot = new Depot(Depot.network(Service.DEFAULT, "abc", "cba", "adec", "ceda"));
        depot.cut(new Link("b", "c"));
        long id = depot.ask("a", "c1");
        depot.pass(200);

        assertThat(depot.answer(id).failure()).isNull();
        assertThat(depot.journey(SubQuery.class)).containsExactly("ab", "ba", "ad", "de", "ec");
    }

    @Test
    void aRequestBehindACutLinkTimesOutWithWhatDidComeAndOneThatOutlastsTheCutIsAnswered() {
        chain.cut(new Link("b", "c"));
        long early = chain.ask("a", "b1", "d1");
        chain.pass(9_000);
        long late = chain.ask("a", "d1");
        chain.pass(2_000);
        chain.heal();
        chain.pass(100);

        assertThat(chain.answer(early).readings()).extracting(Reading::item).containsExactly("b1");
        assertThat(chain.answer(early).failure())
                .isEqualTo(new Answer.Failure(Answer.Kind.TIMED_OUT, "timed out waiting for d1 from hub d"));
        assertThat(chain.answer(late).failure()).isNull();
    }

    @Test
    void routesShareALinkByPriority() {
        Service oneSeat = new Service(0, 1, 1, false);
        Depot depot = new Depot(Depot.network(List.of(
                new Route("gold", List.of("a", "b"), Depot.items("b"), List.of(), 3, oneSeat),
                new Route("tin", List.of("a", "b", "c"), Depot.items("c"), List.of(), 1, oneSeat),
                Route.of("back", List.of("c", "b", "a"), oneSeat))));
        depot.ask("a", 0, Depot.items("c"));
        depot.ask("a", 0, Depot.items("b"));
        depot.pass(12 * Depot.CROSSING_MILLIS);

        assertThat(depot.sent.stream()
                        .filter(bus -> bus.link().equals(new Link("a", "b")))
                        .map(bus -> bus.bus().route()))
                .hasSize(12)
                .filteredOn("gold"::equals)
                .hasSize(9);
    }

    @Test
    void aDisseminatedItemIsAtLaterStopsBeforeAnyoneAsks() {
        Depot depot = new Depot(Depot.network(List.of(
                new Route("out", List.of("a", "b", "c"), List.of(), List.of("a1"), 1, Service.DEFAULT),
                Route.of("back", List.of("c", "b", "a"), Service.DEFAULT))));
        depot.hub("a").disseminate(new Reading("a1", Decimal.of(7), 0, false, 0), 0);
        depot.pass(100);

        assertThat(depot.answer(depot.ask("c", 1_000, List.of("a1"))).readings())
                .extracting(Reading::value)
                .containsExactly(Decimal.of(7));
        assertThat(depot.journey(Result.class)).containsExactly("ab", "bc");
    }

    @Test
    void cargoAmongHubsThatDisagreeAboutTheRoutesComesToAnEnd() {
        Depot depot = new Depot(Depot.network(Service.DEFAULT, "abc", "cba"));
        depot.run(Depot.network(Service.DEFAULT, "bac", "cab"), "b");
        depot.hub("a").post("c", new Letter.Hello(), 0);
        depot.pass(60_000);

        assertThat(depot.sent).hasSize(Trail.MOST_LINKS + 1);
    }

    @Test
    void queuesAreBounded() {
        chain.cut(new Link("a", "b"));
        IntStream.range(0, 5_000).forEach(i -> chain.hub("a").post("d", new Letter.Hello(), 0));
        IntStream.range(0, Counter.MOST_WAITING).forEach(i -> chain.ask("a", "d1"));

        assertThat(chain.answer(chain.ask("a", "d1")).failure().kind()).isEqualTo(Answer.Kind.BUSY);
        assertThat(chain.hub("a").waitingFor("b")).isEqualTo(Platform.MOST_PARCELS + 1);
    }
}
