package kakt.jms.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.Event;
import kakt.engine.Fuzz;
import kakt.engine.Outcome.BarrierAnswer;
import kakt.engine.bus.Bus;
import kakt.engine.bus.Cargo;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Letter;
import kakt.engine.bus.Link;
import kakt.engine.bus.Reading;
import kakt.engine.bus.Trail;
import kakt.engine.wire.BandRule;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Grant;
import kakt.engine.wire.Order;
import kakt.engine.wire.Partial;
import kakt.engine.wire.Report;
import org.junit.jupiter.api.Test;

class CodecTest {
    private static final List<Frame> FRAMES = List.of(
            frame(
                    Frame.Kind.REPORTS,
                    new Report("温度", Decimal.of(0.1), -5, 0.01, 2.5, 7),
                    new Report("EUR/USD", Decimal.parse("1.00000000000000000000001"), 1381239000012L, 0, 0, 0),
                    new Report(Partial.name(1), Decimal.unbounded(new BigDecimal("-3e180")), 0, 0, 0, 1)),
            frame(Frame.Kind.BEAT),
            frame(Frame.Kind.CLOSING));
    private static final Order ORDER = new Order(
            Long.MAX_VALUE,
            2,
            3,
            30_000,
            List.of(new Partial("\u0001p", Map.of("A", new BigDecimal("-61.8")))),
            List.of(new Grant(
                    "A", BandRule.of(new Random(1).doubles(BandRule.NUMBERS).toArray()), true)));

    private static final Trail DETOUR = new Trail(3, Set.of(new Link("a", "東京")));
    private static final Hop HOP = Hop.of(
            new Link("a", "b"),
            7,
            new Bus(
                    "east",
                    List.of(
                            new Cargo.SubQuery("A", "a", List.of(1, 8191), DETOUR),
                            new Cargo.Result(new Reading("B", Decimal.of(0.1), 5, true, 6), List.of("c", "d"), DETOUR),
                            new Cargo.Result(new Reading("C", null, 0, false, 6), List.of(), Trail.NEW),
                            new Cargo.Parcel("a", "d", new Letter.Want(9, List.of("D")), DETOUR),
                            new Cargo.Parcel("a", "d", new Letter.Command(ORDER), DETOUR),
                            new Cargo.Parcel("a", "d", new Letter.News(FRAMES.get(0), -1, List.of("A"), 20), DETOUR),
                            new Cargo.Parcel("a", "d", new Letter.Hello(), DETOUR))));

    @Test
    void everyKindComesBackAsItWent() {
        assertRoundTrip(Codec.FRAMES, FRAMES);
        assertRoundTrip(Codec.ORDER, ORDER);
        assertRoundTrip(Codec.HOP, HOP);
        assertRoundTrip(Codec.HOP, HOP.receipt());
        assertRoundTrip(Codec.REPLAY, new Event.ReplayStarted(List.of("a", "b"), List.of("x"), true));
        assertRoundTrip(Codec.REPLAY, new Event.Barrier(Long.MIN_VALUE, 17));
        assertRoundTrip(Codec.REPLAY, new Event.ReplayEnded(4));
        assertRoundTrip(Codec.ANSWER, new BarrierAnswer(1, true, Map.of("a", 3L), Long.MAX_VALUE));
    }

    @Test
    void aBodyCutAnywhereIsMalformed() {
        byte[] body = Codec.FRAMES.encode(FRAMES);
        for (int length = 0; length < body.length; length++) {
            byte[] cut = Arrays.copyOf(body, length);
            assertThatThrownBy(() -> Codec.FRAMES.decode(cut)).isInstanceOf(MalformedMessageException.class);
        }
    }

    @Test
    void aDamagedBodyFailsInNoOtherWay() {
        fuzz(Codec.FRAMES, FRAMES);
        fuzz(Codec.ORDER, ORDER);
        fuzz(Codec.HOP, HOP);
        fuzz(Codec.REPLAY, new Event.ReplayStarted(List.of("a", "b"), List.of("x"), true));
        fuzz(Codec.ANSWER, new BarrierAnswer(1, true, Map.of("a", 3L), Long.MAX_VALUE));
    }

    @Test
    void refusesAValueOrAListPastItsLimit() {
        assertMalformed(List.of(reportOf("A", "1e101")), "out of range");
        assertThatThrownBy(() -> new Input(new byte[] {-3, -89, -42, -71, 7, 2, 1}).decimal())
                .hasMessageContaining("scale of -999999999");
        assertMalformed(List.of(reportOf("A", "1." + "1".repeat(50))), "out of range");
        assertMalformed(
                Collections.nCopies(1_000_001, new Frame(Frame.Kind.BEAT, 0, 0, 0, 0, false, List.of())),
                "more than 1000000");
    }

    @Test
    void namesAnotherVersionAndAnImpossibleCount() {
        assertThatThrownBy(() -> Codec.FRAMES.decode(new byte[] {9, 0})).hasMessageContaining("version 9");
        assertThatThrownBy(() -> Codec.FRAMES.decode(new byte[] {1, -2, -1, -1, -1, 7}))
                .hasMessageContaining("a count of");
    }

    private static <T> void fuzz(Codec<T> codec, T example) {
        Fuzz.ofBytes(5000, codec.encode(example)).checkBytes(MalformedMessageException.class, codec::decode);
    }

    private static void assertMalformed(List<Frame> frames, String cause) {
        byte[] body = Codec.FRAMES.encode(frames);
        assertThatThrownBy(() -> Codec.FRAMES.decode(body)).hasMessageContaining(cause);
    }

    private static Frame reportOf(String item, String value) {
        return frame(Frame.Kind.REPORTS, new Report(item, Decimal.unbounded(new BigDecimal(value)), 0, 0, 0, 1));
    }

    private static Frame frame(Frame.Kind kind, Report... reports) {
        return new Frame(kind, 1_700_000_000_000_000L, 9, 8, 7, true, List.of(reports));
    }

    private static <T> void assertRoundTrip(Codec<T> codec, T value) {
        assertThat(codec.decode(codec.encode(value))).isEqualTo(value);
    }
}
