package kakt.engine.feed;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kakt.engine.Outcome;
import kakt.engine.bounds.Origin;
import kakt.engine.turn.Alarm;
import kakt.engine.turn.Turn;

/**
 * One source's selector at the broker. A window counts from when it is asked for until the last values have been
 * read behind the opened selector, so the bounds always cover what may be hidden.
 */
final class Selector {
    private static final int LONE_UPDATES_WORTH_A_WINDOW = 10;

    /** The broker tries a selector's clauses in turn, so many of them cost more than they save. */
    private static final int MOST_WINDOWS = 64;

    private static final long REVIEW_MILLIS = 20;
    private static final long PAUSE_MILLIS = 250;
    private static final long READ_MILLIS = 1_000;
    private static final long MOST_LAG_MILLIS = 250;
    private static final long REMEMBERED_MILLIS = 60_000;

    private final Turn turn;
    private final Feed feed;
    private final Set<Window> busy = new LinkedHashSet<>();
    private final Set<Window> hiding = new LinkedHashSet<>();
    private final Alarm review;
    private final Alarm read;
    private long version;
    private long pausedUntilMillis = Long.MIN_VALUE;
    private long openedAtMillis = Long.MIN_VALUE;
    private boolean opening;
    private boolean inherited;

    /** @param inherited whether an earlier aggregator left it narrowed, to windows that are not known */
    Selector(Turn turn, Feed feed, boolean inherited) {
        this.turn = turn;
        this.feed = feed;
        this.inherited = inherited;
        version = turn.firstSerial();
        review = turn.alarm(this::narrow);
        read = turn.alarm(this::read);
    }

    boolean mayHide() {
        return inherited || !hiding.isEmpty();
    }

    /** Whether it may have hidden anything from messages that are still queued. */
    boolean mayHaveHidden() {
        return mayHide() || openedAtMillis > turn.nowMillis() - REMEMBERED_MILLIS;
    }

    void created(Window window) {
        if (inherited) {
            window.hide(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
            hiding.add(window);
        }
    }

    /** An update came in a message of its own, which a window could have hidden. */
    void passed(Window window) {
        if (++window.loneUpdates >= LONE_UPDATES_WORTH_A_WINDOW && !window.hides() && hiding.size() < MOST_WINDOWS) {
            busy.add(window);
            review.setNoLaterThan(Math.max(pausedUntilMillis, turn.nowMillis() + REVIEW_MILLIS));
        }
    }

    void open() {
        if (mayHide() && !opening && !turn.catchingUp()) {
            opening = true;
            read.cancel();
            send(List.of());
        }
    }

    void read() {
        turn.outcome().reads().add(new Outcome.Read(feed.name(), version));
    }

    boolean isOurs(long answered) {
        return answered >= turn.firstSerial() && answered <= version;
    }

    /** A message can be on its way past the old selector during a read, so one more follows the opening. */
    void answered(long answered) {
        if (answered == version && mayHide()) {
            read.setNoLaterThan(turn.nowMillis() + (opening ? REVIEW_MILLIS : READ_MILLIS));
            if (opening) {
                hiding.forEach(Window::hideNothing);
                hiding.clear();
                opening = false;
                inherited = false;
                openedAtMillis = turn.nowMillis();
                pausedUntilMillis = turn.nowMillis() + PAUSE_MILLIS;
            }
        }
    }

    void drop(Window window) {
        busy.remove(window);
        open();
    }

    void stop() {
        review.cancel();
        read.cancel();
    }

    private void narrow() {
        List<Window> calm = busy.stream()
                .filter(Window::isCalm)
                .sorted(Comparator.comparingInt(window -> -window.loneUpdates))
                .limit(mayNarrow() ? MOST_WINDOWS - hiding.size() : 0)
                .toList();
        busy.clear();
        pausedUntilMillis = turn.nowMillis() + PAUSE_MILLIS;
        boolean wasStored = feed.plain().isStoredAsFiltered();
        if (hiding.addAll(calm.stream().filter(Window::narrow).toList())) {
            if (!wasStored) {
                feed.store();
            }
            send(hiding);
        }
    }

    private boolean mayNarrow() {
        return !opening
                && !inherited
                && !turn.catchingUp()
                && turn.lagMillis() <= MOST_LAG_MILLIS
                && feed.pace() != Origin.Pace.LOCKSTEP
                && feed.plain().isOrderly()
                && feed.spec().poll() == null
                && !turn.settings().strategy().isFromThePaper();
    }

    private void send(Collection<Window> windows) {
        Map<String, Outcome.Window> edges = new LinkedHashMap<>();
        windows.forEach(window -> edges.put(window.signal.name(), window.edges()));
        turn.outcome().selectors().add(new Outcome.Selector(feed.name(), ++version, edges));
    }
}
