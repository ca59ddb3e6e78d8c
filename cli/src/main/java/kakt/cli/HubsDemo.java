package kakt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kakt.cli.server.Api;
import kakt.cli.server.Target;
import kakt.client.Source;
import kakt.engine.alert.Alert;
import kakt.engine.bus.HubSpec;
import kakt.engine.status.NetworkStatus;
import kakt.engine.status.SourceStatus;
import kakt.format.QueryFile;
import kakt.jms.server.Passwords;
import kakt.traces.generate.GeneratedMarket;
import kakt.traces.replay.Pace;
import kakt.traces.replay.Player;

/** Joins two running servers into a chain of four hubs, and plays generated prices at each hub's own source. */
final class HubsDemo implements AutoCloseable {
    private static final GeneratedMarket MARKET = new GeneratedMarket(1, 10_000);
    private static final double SPEED = 60;
    private static final long SETTLING_MILLIS = 1_000;
    private static final String QUERY = """
            queries:
              - name: worldwide
                items: {ALFA: 100, BRAVO: 50, CHARLIE: 80, DELTA: 400, ECHO: 200, FOXTROT: 150, GOLF: 300, HOTEL: 40}
                when: sum >= 154500
                clear: 154400
            """;

    /**
     * What came of it.
     *
     * @param changes of the items that the second server holds
     * @param messages about those, between the hubs
     */
    record Result(long changes, long messages, List<Alert> alerts, JsonNode values, NetworkStatus network) {
        List<String> lines() {
            List<String> lines =
                    new ArrayList<>(alerts.stream().map(Text::alert).toList());
            lines.add(Text.count(alerts.size(), "alert") + " in london. The other server saw "
                    + Text.count(changes, "change") + ", and its hubs needed " + Text.count(messages, "message") + ".");
            lines.add("\nkakt get, at london's host:");
            lines.addAll(GetCommand.lines(values));
            lines.add("");
            lines.addAll(StatusCommand.links(network));
            return lines;
        }
    }

    private final Target west;
    private final Target east;
    private final Map<String, Source> byItem = new HashMap<>();

    HubsDemo(Target west, Target east) {
        this.west = west;
        this.east = east;
    }

    Result run(String hubs, Output output) throws IOException, InterruptedException {
        String network =
                QueryFile.fill(hubs, Map.of("SECRET", Passwords.fresh(), "WEST", broker(west), "EAST", broker(east)));
        Api api = new Api(west);
        new Api(east).apply(network, false, false);
        api.apply(network, false, false);
        api.apply(QUERY, false, false);
        output.remark("Playing generated prices at four hubs, two in each server, against\n\n" + hubs + QUERY);
        for (HubSpec hub :
                Objects.requireNonNull(QueryFile.parse(network).network()).hubs()) {
            connect(hub, broker(west).equals(hub.broker()) ? west : east);
        }
        Player.play(
                MARKET,
                Pace.times(SPEED),
                (timeMs, values) -> values.forEach((item, value) ->
                        Objects.requireNonNull(byItem.get(item)).update(item, value.doubleValue(), timeMs)));
        Thread.sleep(SETTLING_MILLIS);
        return result(api);
    }

    @Override
    public void close() {
        byItem.values().stream().distinct().forEach(Source::close);
    }

    private void connect(HubSpec hub, Target server) throws IOException {
        String name = hub.name() + "-prices";
        String password =
                new Api(server).addSource(name, false).path("password").asText();
        Source source = Source.connect(broker(server), name, password);
        hub.items().forEach(item -> byItem.put(item, source));
    }

    private Result result(Api api) throws IOException {
        List<Alert> alerts = new ArrayList<>();
        api.alerts(0, alerts::add);
        long changes = new Api(east)
                .sources().stream().mapToLong(SourceStatus::changes).sum();
        long messages = api.sources().stream()
                .filter(source -> source.name().startsWith("hub "))
                .mapToLong(SourceStatus::messages)
                .sum();
        return new Result(changes, messages, alerts, api.values(MARKET.items(), null, "desk"), api.network());
    }

    private static String broker(Target server) {
        return Objects.requireNonNull(server.brokerUrl());
    }
}
