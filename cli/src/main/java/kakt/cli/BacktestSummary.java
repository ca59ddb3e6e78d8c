package kakt.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import kakt.format.Json;
import kakt.traces.backtest.Result;
import kakt.traces.backtest.Score;
import kakt.traces.backtest.Setup;
import kakt.traces.sim.Scenario;

/** A backtest's result, as text or as JSON. */
record BacktestSummary(Setup setup, Result result, long bytes) {
    /** The alerts are already in the form asked for, and are not held in memory. */
    void print(PrintWriter out, Iterator<String> alerts, boolean json) throws IOException {
        if (json) {
            printJson(out, alerts);
            out.println();
        } else {
            alerts.forEachRemaining(alert -> out.append(alert).append(System.lineSeparator()));
            lines().forEach(out::println);
        }
    }

    List<String> lines() {
        return List.of(method(), cost(), accuracy());
    }

    private String method() {
        Scenario scenario = setup.scenario();
        int pushed = setup.pushedItems();
        int polled = Setup.items(scenario.plan()).size() - pushed;
        long latencyMs = scenario.delay().mostMs();
        return "Strategy " + scenario.strategy() + ", with " + Text.count(pushed, "item") + " pushed, " + polled
                + " polled and " + (latencyMs == 0 ? "no" : latencyMs + " ms of") + " latency.";
    }

    private String cost() {
        return String.format(
                Locale.ROOT,
                "%s%s for %s, or %,.2f per 100, and %s; %s in all.",
                Text.count(result.messages(), "message"),
                result.polls() == 0 ? "" : " (" + Text.count(result.polls(), "poll") + ")",
                Text.count(result.changes(), "change"),
                100.0 * result.messages() / result.changes(),
                Text.count(result.heartbeats(), "heartbeat"),
                Text.count(bytes, "byte"));
    }

    private String accuracy() {
        Score score = result.score();
        return String.format(
                Locale.ROOT,
                "%s, %,d false and %,d missed. Fidelity %s.",
                Text.count(score.alerts(), "alert"),
                score.falseChanges(),
                score.missedChanges(),
                score.fidelityText());
    }

    private void printJson(PrintWriter out, Iterator<String> alerts) throws IOException {
        try (JsonGenerator json = Json.mapper().createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).writeStartObject();
            json.writeNumberField("changes", result.changes());
            json.writeNumberField("messages", result.messages());
            json.writeNumberField("polls", result.polls());
            json.writeNumberField("heartbeats", result.heartbeats());
            json.writeNumberField("bytes", bytes);
            json.writeNumberField("fidelity", result.score().fidelity());
            json.writeNumberField("falseChanges", result.score().falseChanges());
            json.writeNumberField("missedChanges", result.score().missedChanges());
            json.writeArrayFieldStart("alerts");
            while (alerts.hasNext()) {
                json.writeRawValue(alerts.next());
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }
}
