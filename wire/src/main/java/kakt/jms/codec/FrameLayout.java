package kakt.jms.codec;

import java.util.List;
import kakt.engine.Decimal;
import kakt.engine.wire.Frame;
import kakt.engine.wire.Partial;
import kakt.engine.wire.Report;

/** The bytes of a list of frames. */
final class FrameLayout {
    /** A kind's tag is its place here. */
    private static final List<Frame.Kind> KINDS = List.of(Frame.Kind.REPORTS, Frame.Kind.BEAT, Frame.Kind.CLOSING);

    private static final double LARGEST_INPUT = Math.pow(10, Decimal.MAX_EXPONENT - 1);

    private FrameLayout() {}

    static void write(Output out, List<Frame> frames) {
        out.list(frames, frame -> writeFrame(out, frame));
    }

    static List<Frame> read(Input in) {
        return in.list(() -> readFrame(in));
    }

    static void writeFrame(Output out, Frame frame) {
        out.whole(KINDS.indexOf(frame.kind()));
        out.whole(frame.session());
        out.whole(frame.sequence());
        out.whole(frame.epoch());
        out.whole(frame.applied());
        out.flag(frame.lockstep());
        out.list(frame.reports(), report -> writeReport(out, report));
    }

    static Frame readFrame(Input in) {
        Frame.Kind kind = KINDS.get(in.within(0, KINDS.size() - 1, "a frame's kind"));
        return new Frame(
                kind, in.whole(), in.whole(), in.whole(), in.whole(), in.flag(), in.list(() -> readReport(in)));
    }

    private static void writeReport(Output out, Report report) {
        out.text(report.item());
        writeValue(out, report.value());
        out.whole(report.timeMillis());
        out.real(report.step());
        out.real(report.variance());
        out.whole(report.changes());
    }

    private static Report readReport(Input in) {
        String item = in.text();
        return new Report(
                item,
                readValue(in, Partial.isName(item)),
                in.whole(),
                readSize(in, "step"),
                readSize(in, "variance"),
                in.within(0, Integer.MAX_VALUE, "a count of changes"));
    }

    static void writeValue(Output out, Decimal value) {
        boolean asDouble = value.fitsDouble() && Math.abs(value.doubleValue()) <= LARGEST_INPUT;
        out.flag(asDouble);
        if (asDouble) {
            out.real(value.doubleValue());
        } else {
            out.decimal(value.exact());
        }
    }

    /** A sum of products may have more digits than an input, and be larger. */
    static Decimal readValue(Input in, boolean isSum) {
        try {
            if (in.flag()) {
                return Decimal.of(in.real());
            }
            return isSum ? finite(Decimal.unbounded(in.decimal())) : Decimal.of(in.decimal());
        } catch (MalformedMessageException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new MalformedMessageException("a value is out of range: " + e.getMessage());
        }
    }

    private static Decimal finite(Decimal sum) {
        if (Double.isInfinite(sum.doubleValue())) {
            throw new IllegalArgumentException("no weights and values make such a sum");
        }
        return sum;
    }

    private static double readSize(Input in, String what) {
        double size = in.real();
        if (!(size >= 0)) {
            throw new MalformedMessageException("a " + what + " is " + size);
        }
        return size;
    }
}
