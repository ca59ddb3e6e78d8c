// One query: its bounds over time, its items and its alerts.

/** @import {Frame, ItemRow, Page, QueryRow, Sample, Slice} from "../types.js" */
import { href } from "../address.js";
import { call } from "../api.js";
import { h, show } from "../dom.js";
import { dateAndTime, decimal, duration, roughly } from "../format.js";
import { watch } from "../live.js";
import { alertHistory } from "../parts/alert-history.js";
import { boundsText } from "../parts/bounds.js";
import { chart } from "../parts/chart.js";
import { ask } from "../parts/dialog.js";
import { itemTable } from "../parts/item-table.js";
import { atEnd, button, chips, heading, panel, tags, tile } from "../parts/layout.js";
import { conditionNote, lackNote, stateBadges } from "../parts/query-state.js";
import { askToSilence, followSilences, silencedBadge, silenceNotices } from "../parts/silences.js";
import { extended, JOINED_SECONDS } from "../parts/trend.js";
import { mayEdit } from "../session.js";

/** @typedef {{query: QueryRow, items: Slice<ItemRow>} | {query?: undefined}} Detail */

const SPANS_SECONDS = [60, 300, 900, 3600];
const ALERTS_PER_PAGE = 10;

/** @type {Page} */
export function queryPage(parameters, left) {
  const name = parameters.get("name") ?? "";
  const silences = followSilences(left);
  const [state, summary, notices] = [tags(), h("div", { class: "tiles wide" }), h("div", { class: "stack" })];
  const gone = h("p", { class: "notice", hidden: true }, "There is no such query. It may have been deleted.");
  const trend = trendPanel(left);
  const items = itemTable(true, follow);
  const itemsPanel = panel("Items", null, items.element);
  const alerts = alertHistory({ query: name }, ALERTS_PER_PAGE, false);
  const tools = mayEdit() ? actions(name, silences.refresh) : atEnd();

  /** @param {number} page Of the items. */
  function follow(page) {
    watch("query", { name, page }, (/** @type {Frame<Detail>} */ frame) => {
      const { body, asOfMillis } = frame;
      alerts.follow(frame);
      gone.hidden = body.query !== undefined;
      [state, tools, summary, notices, trend.element, itemsPanel].forEach((part) => (part.hidden = !body.query));
      if (body.query) {
        const silencing = silences.of(body.query);
        const lack = lackNote(body.query);
        show(state, ...stateBadges(body.query), silencedBadge(silencing), ...chips(body.query.labels));
        show(summary, ...summaryTiles(body.query, asOfMillis));
        show(
          notices,
          lack && h("p", { class: "notice name", "data-tone": "stale" }, lack),
          ...silenceNotices(silencing, silences.refresh),
        );
        notices.hidden = !notices.hasChildNodes();
        trend.fill(body.query, Math.floor(asOfMillis / 1000));
        items.fill(body.items, asOfMillis);
      }
    });
  }

  follow(1);
  notices.hidden = true;
  const lists = h("div", { class: "split" }, itemsPanel, panel("Alerts", null, alerts.element));
  return [heading(name, state, tools), gone, notices, summary, trend.element, lists];
}

/**
 * @param {string} name
 * @param {() => Promise<unknown>} onSilenced
 */
function actions(name, onSilenced) {
  const warning = "Its alerts stay in the history. If it is firing, it resolves.";
  const remove = async () => {
    await call("DELETE", "dashboard/query", { name });
    location.hash = href("queries");
  };
  return atEnd(
    h("a", { class: "button", href: href("edit", { name }) }, "Edit"),
    h("a", { class: "button", href: href("edit", { copy: name }) }, "Copy"),
    button("Silence", () => askToSilence(name, onSilenced)),
    button("Delete", () => ask(`Delete ${name}?`, [h("p", {}, warning)], "Delete", remove), "danger"),
  );
}

/**
 * @param {QueryRow} query
 * @param {number} nowMillis
 */
function summaryTiles(query, nowMillis) {
  return [
    tile("Known bounds", boundsText(query.bounds), certainty(query)),
    tile("Condition", decimal(query.when), conditionNote(query)),
    tile("In this state", roughly(nowMillis - Date.parse(query.since)), `since ${dateAndTime(query.since)}`),
  ];
}

/** @param {QueryRow} query */
function certainty({ bounds: { low, high }, polled }) {
  if (low === null && high === null) {
    return "nothing bounds the value now";
  }
  if (polled) {
    return "as last polled; it may have moved since";
  }
  return low === high ? "exact" : "the value lies somewhere in this range";
}

/** @param {AbortSignal} left */
function trendPanel(left) {
  const picture = chart("Known bounds", left);
  /** @type {Sample[]} */
  let samples = [];
  let spanSeconds = 0;
  let redraw = () => {};
  const choices = SPANS_SECONDS.map((seconds) => button(duration(seconds * 1000), () => choose(seconds), "quiet"));

  /** @param {number} seconds */
  function choose(seconds) {
    spanSeconds = seconds;
    choices.forEach((choice, index) => (choice.ariaPressed = String(SPANS_SECONDS[index] === seconds)));
    redraw();
  }

  /**
   * @param {QueryRow} query
   * @param {number} nowSecond
   */
  function fill(query, nowSecond) {
    samples = extended(samples, query, nowSecond - Math.max(...SPANS_SECONDS));
    redraw = () =>
      picture.draw({
        samples: samples.filter(([second]) => second >= nowSecond - spanSeconds),
        seconds: [nowSecond - spanSeconds, nowSecond],
        joinedSeconds: JOINED_SECONDS,
        threshold: query.threshold,
        clear: query.clear,
      });
    const recordedSeconds = nowSecond - (samples[0]?.[0] ?? nowSecond);
    choose(spanSeconds || (SPANS_SECONDS.findLast((seconds) => seconds <= 2 * recordedSeconds) ?? SPANS_SECONDS[0]));
  }

  const spans = h("div", { role: "group", "aria-label": "Time shown" }, ...choices);
  return { element: panel("Against the threshold", spans, picture.element), fill };
}
