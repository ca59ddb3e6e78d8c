package kakt.jms.codec;

import kakt.engine.wire.BandRule;
import kakt.engine.wire.Grant;
import kakt.engine.wire.Order;
import kakt.engine.wire.Partial;

/** The bytes of an order. */
final class OrderLayout {
    private OrderLayout() {}

    static void write(Output out, Order order) {
        out.whole(order.session());
        out.whole(order.epoch());
        out.whole(order.sequence());
        out.whole(order.beatMillis());
        out.list(order.partials(), partial -> writePartial(out, partial));
        out.list(order.grants(), grant -> writeGrant(out, grant));
    }

    static Order read(Input in) {
        return new Order(
                in.whole(),
                in.whole(),
                in.whole(),
                in.whole(),
                in.list(() -> new Partial(in.text(), in.named(in::decimal))),
                in.list(() -> new Grant(in.text(), readRule(in), in.flag())));
    }

    private static void writePartial(Output out, Partial partial) {
        out.text(partial.name());
        out.list(partial.weights().entrySet(), weight -> {
            out.text(weight.getKey());
            out.decimal(weight.getValue());
        });
    }

    private static void writeGrant(Output out, Grant grant) {
        out.text(grant.item());
        for (double number : grant.rule().numbers()) {
            out.real(number);
        }
        out.flag(grant.reply());
    }

    private static BandRule readRule(Input in) {
        double[] numbers = new double[BandRule.NUMBERS];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.real();
        }
        return BandRule.of(numbers);
    }
}
