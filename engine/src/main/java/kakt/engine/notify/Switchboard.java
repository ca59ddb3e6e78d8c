package kakt.engine.notify;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import kakt.engine.Outcome.Difference;
import kakt.engine.Outcome.Difference.Action;
import kakt.engine.Outcome.Difference.Subject;
import kakt.engine.alert.Alert;

/**
 * Decides who is told of each alert. One thread at a time uses it. Two rules cover silences, new receivers and changed
 * labels alike:
 *
 * <ul>
 *   <li>A receiver is told of an open incident as soon as it matches and no silence covers it.
 *   <li>The end of an incident goes to exactly those who were told of it.
 * </ul>
 */
public final class Switchboard {
    private final Map<String, Receiver> receivers = new LinkedHashMap<>();
    private final Map<String, Silence> silences = new LinkedHashMap<>();
    private final Map<String, Incident> incidents = new LinkedHashMap<>();
    private Routed routed = new Routed();

    public Switchboard(List<Receiver> receivers, List<Silence> silences, List<Incident> incidents) {
        receivers.forEach(receiver -> this.receivers.put(receiver.name(), receiver));
        silences.stream()
                .sorted(Comparator.comparing(Silence::from))
                .forEach(silence -> this.silences.put(silence.id(), silence));
        incidents.stream()
                .sorted(Comparator.comparingLong(incident -> incident.latest().sequence()))
                .forEach(incident -> this.incidents.put(incident.id(), incident));
    }

    public List<Receiver> receivers() {
        return List.copyOf(receivers.values());
    }

    public List<Silence> silences() {
        return List.copyOf(silences.values());
    }

    /** The open incidents that the receiver knows of, to tell it again. */
    public List<Notice> reminders(String receiver, Instant now) {
        return incidents.values().stream()
                .filter(incident -> incident.told().containsKey(receiver))
                .map(incident -> incident.notice(receiver, incident.latest(), now))
                .toList();
    }

    /** Returns what has changed since the last call. */
    public Routed takeChanges() {
        Routed taken = routed;
        routed = new Routed();
        return taken;
    }

    /** Takes each alert once, in order. */
    public void route(Alert alert, Instant now) {
        Incident open = incidents.get(alert.incident());
        if (alert.state() == Alert.State.FIRING || alert.state() == Alert.State.STALE) {
            Incident incident = open == null ? new Incident(alert, alert.labels(), now, Map.of()) : open.with(alert);
            save(incident);
            announce(incident, now);
        } else if (open != null) {
            open.told().keySet().forEach(receiver -> routed.notices().add(open.notice(receiver, alert, now)));
            incidents.remove(open.id());
            routed.incidents().put(open.id(), Optional.empty());
        }
    }

    /** Replaces each named receiver whole; with {@code prune}, removes the others. */
    public List<Difference> apply(List<Receiver> declared, boolean prune, boolean dryRun, Instant now) {
        Map<String, Receiver> others = new LinkedHashMap<>(prune ? receivers : Map.of());
        declared.forEach(receiver -> others.remove(receiver.name()));
        List<Difference> differences = new ArrayList<>();
        others.keySet()
                .forEach(name -> differences.add(new Difference(Action.REMOVED, Subject.RECEIVER, name, List.of())));
        declared.forEach(receiver -> differences.add(difference(receiver)));
        if (!dryRun) {
            others.keySet().forEach(this::remove);
            declared.forEach(this::put);
            announceAll(now);
        }
        return differences;
    }

    /** Removes the receiver with the notices that wait for it, and returns whether there was one. */
    public boolean remove(String name) {
        if (receivers.remove(name) == null) {
            return false;
        }
        routed.receivers().put(name, Optional.empty());
        routed.notices().removeIf(notice -> notice.receiver().equals(name));
        for (Incident incident : List.copyOf(incidents.values())) {
            Map<String, String> told = new HashMap<>(incident.told());
            if (told.remove(name) != null) {
                save(incident.withTold(told));
            }
        }
        return true;
    }

    public void add(Silence silence) {
        silences.put(silence.id(), silence);
        routed.silences().put(silence.id(), Optional.of(silence));
    }

    /** Returns whether there was such a silence. */
    public boolean endSilence(String id, Instant now) {
        return end(silence -> silence.id().equals(id), now);
    }

    /** Call it with no alert left to route, or an incident that is over could be announced. */
    public void expireSilences(Instant now) {
        end(silence -> !silence.until().isAfter(now), now);
    }

    private boolean end(Predicate<Silence> which, Instant now) {
        List<Silence> ended = silences.values().stream().filter(which).toList();
        for (Silence silence : ended) {
            silences.remove(silence.id());
            routed.silences().put(silence.id(), Optional.empty());
        }
        if (!ended.isEmpty()) {
            announceAll(now);
        }
        return !ended.isEmpty();
    }

    private Difference difference(Receiver declared) {
        Receiver before = receivers.get(declared.name());
        List<String> fields = before == null ? List.of() : before.differences(declared);
        Action action = before == null ? Action.CREATED : fields.isEmpty() ? Action.UNCHANGED : Action.UPDATED;
        return new Difference(action, Subject.RECEIVER, declared.name(), fields);
    }

    private void put(Receiver receiver) {
        if (!receiver.equals(receivers.put(receiver.name(), receiver))) {
            routed.receivers().put(receiver.name(), Optional.of(receiver));
        }
    }

    private void announceAll(Instant now) {
        List.copyOf(incidents.values()).forEach(incident -> announce(incident, now));
    }

    private void announce(Incident incident, Instant now) {
        Alert alert = incident.latest();
        if (silences.values().stream()
                .anyMatch(silence -> silence.until().isAfter(now) && silence.covers(alert.query(), alert.labels()))) {
            return;
        }
        Map<String, String> told = new HashMap<>(incident.told());
        for (Receiver receiver : receivers.values()) {
            if (receiver.wants(alert) && !alert.id().equals(told.put(receiver.name(), alert.id()))) {
                routed.notices().add(incident.notice(receiver.name(), alert, now));
            }
        }
        if (!told.equals(incident.told())) {
            save(incident.withTold(told));
        }
    }

    private void save(Incident incident) {
        incidents.put(incident.id(), incident);
        routed.incidents().put(incident.id(), Optional.of(incident));
    }
}
