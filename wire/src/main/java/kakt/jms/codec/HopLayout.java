package kakt.jms.codec;

import java.util.List;
import java.util.Set;
import kakt.engine.Decimal;
import kakt.engine.bus.Bus;
import kakt.engine.bus.Cargo;
import kakt.engine.bus.Hop;
import kakt.engine.bus.Letter;
import kakt.engine.bus.Link;
import kakt.engine.bus.Reading;
import kakt.engine.bus.Trail;

/** The bytes of a message between hubs. */
final class HopLayout {
    /** A kind's tag is its place here. */
    private static final List<Hop.Kind> KINDS = List.of(Hop.Kind.BUS, Hop.Kind.PROBE, Hop.Kind.RECEIPT);

    private static final int SUB_QUERY = 0;
    private static final int RESULT = 1;
    private static final int PARCEL = 2;

    private static final int WANT = 0;
    private static final int COMMAND = 1;
    private static final int NEWS = 2;
    private static final int HELLO = 3;

    private HopLayout() {}

    static void write(Output out, Hop hop) {
        out.whole(KINDS.indexOf(hop.kind()));
        writeLink(out, hop.link());
        out.whole(hop.number());
        Bus bus = hop.bus();
        if (bus != null) {
            out.text(bus.route());
            out.list(bus.cargo(), cargo -> writeCargo(out, cargo));
        }
    }

    static Hop read(Input in) {
        Hop.Kind kind = KINDS.get(in.within(0, KINDS.size() - 1, "a hop's kind"));
        return new Hop(
                kind,
                readLink(in),
                in.whole(),
                kind == Hop.Kind.BUS ? new Bus(in.text(), in.list(() -> readCargo(in))) : null);
    }

    private static void writeLink(Output out, Link link) {
        out.text(link.from());
        out.text(link.to());
    }

    private static Link readLink(Input in) {
        return new Link(in.text(), in.text());
    }

    private static void writeCargo(Output out, Cargo cargo) {
        out.whole(cargo.trail().links());
        out.list(cargo.trail().avoided(), link -> writeLink(out, link));
        if (cargo instanceof Cargo.SubQuery query) {
            out.whole(SUB_QUERY);
            out.text(query.item());
            out.text(query.asker());
            out.list(query.tags(), tag -> out.whole(tag));
        } else if (cargo instanceof Cargo.Result result) {
            out.whole(RESULT);
            writeReading(out, result.reading());
            out.list(result.to(), out::text);
        } else if (cargo instanceof Cargo.Parcel parcel) {
            out.whole(PARCEL);
            out.text(parcel.from());
            out.text(parcel.to());
            writeLetter(out, parcel.letter());
        }
    }

    private static Cargo readCargo(Input in) {
        Trail trail = new Trail(
                in.within(0, Trail.MOST_LINKS + 1, "a count of links"), Set.copyOf(in.list(() -> readLink(in))));
        return switch (in.within(SUB_QUERY, PARCEL, "a cargo's kind")) {
            case SUB_QUERY ->
                new Cargo.SubQuery(
                        in.text(), in.text(), in.list(() -> in.within(0, Integer.MAX_VALUE, "a tag")), trail);
            case RESULT -> new Cargo.Result(readReading(in), in.list(in::text), trail);
            default -> new Cargo.Parcel(in.text(), in.text(), readLetter(in), trail);
        };
    }

    private static void writeReading(Output out, Reading reading) {
        Decimal value = reading.value();
        out.text(reading.item());
        out.flag(value != null);
        if (value != null) {
            FrameLayout.writeValue(out, value);
        }
        out.whole(reading.timeMillis());
        out.flag(reading.stale());
        out.whole(reading.readAtMillis());
    }

    private static Reading readReading(Input in) {
        return new Reading(
                in.text(),
                in.flag() ? FrameLayout.readValue(in, /* isSum= */ false) : null,
                in.whole(),
                in.flag(),
                in.whole());
    }

    private static void writeLetter(Output out, Letter letter) {
        if (letter instanceof Letter.Want want) {
            out.whole(WANT);
            out.whole(want.epoch());
            out.list(want.items(), out::text);
        } else if (letter instanceof Letter.Command command) {
            out.whole(COMMAND);
            OrderLayout.write(out, command.order());
        } else if (letter instanceof Letter.News news) {
            out.whole(NEWS);
            FrameLayout.writeFrame(out, news.frame());
            out.whole(news.digest());
            out.list(news.silent(), out::text);
            out.whole(news.lagMillis());
        } else {
            out.whole(HELLO);
        }
    }

    private static Letter readLetter(Input in) {
        return switch (in.within(WANT, HELLO, "a letter's kind")) {
            case WANT -> new Letter.Want(in.whole(), in.list(in::text));
            case COMMAND -> new Letter.Command(OrderLayout.read(in));
            case NEWS ->
                new Letter.News(
                        FrameLayout.readFrame(in),
                        in.within(Integer.MIN_VALUE, Integer.MAX_VALUE, "a digest"),
                        in.list(in::text),
                        in.within(0, Integer.MAX_VALUE, "a lag"));
            default -> new Letter.Hello();
        };
    }
}
