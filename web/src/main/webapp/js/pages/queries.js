// Every query, the most urgent first. The server searches, filters and pages, so only the rows shown travel.

/** @import {Frame, Page, QueryRow, Sample, Slice} from "../types.js" */
import { href, remember } from "../address.js";
import { h, show } from "../dom.js";
import { capitalised, count, decimal, roughly } from "../format.js";
import { watch } from "../live.js";
import { boundsOf } from "../parts/bounds.js";
import { chips, heading, linkTo, searchBox, tags } from "../parts/layout.js";
import { pageIn, pager } from "../parts/pager.js";
import { conditionNote, lackNote, stateBadges } from "../parts/query-state.js";
import { followSilences, silencedBadge } from "../parts/silences.js";
import { SPARKLINE_SECONDS, sparkline } from "../parts/sparkline.js";
import { table } from "../parts/table.js";
import { extended } from "../parts/trend.js";
import { mayEdit } from "../session.js";

/** @typedef {{counts: Record<string, number>, queries: Slice<QueryRow>}} Listing */

const STATES = ["all", "firing", "pending", "stale", "waiting", "ok"];
const MOST_LABELS = 4;

/** @type {Page} */
export function queriesPage(parameters, left) {
  const view = {
    search: parameters.get("search") ?? "",
    state: STATES.find((state) => state === parameters.get("state")) ?? "all",
    page: pageIn(parameters),
  };
  const filters = stateFilters((state) => change({ state, page: 1 }));
  const rows = queryTable(left);
  const pages = pager((page) => change({ page }));

  /** @param {Partial<typeof view>} changes */
  function change(changes) {
    const { search, state, page } = Object.assign(view, changes);
    remember({ search: search || null, state: state === "all" ? null : state, page: page === 1 ? null : page });
    watch("queries", view, (/** @type {Frame<Listing>} */ { body, asOfMillis }) => {
      filters.fill(body.counts, state);
      rows.fill(body.queries.rows, asOfMillis, search !== "" || body.counts.all > 0);
      pages.showSlice(body.queries);
    });
  }

  change({});
  const search = searchBox(
    "Search names, labels and items",
    view.search,
    (text) => change({ search: text, page: 1 }),
    left,
  );
  return [
    heading("Queries", search, mayEdit() && h("a", { class: "button primary", href: href("edit") }, "New query")),
    filters.element,
    h("section", { class: "panel", "aria-label": "Queries" }, rows.element, pages.element),
  ];
}

/** @param {(state: string) => void} onChoice */
function stateFilters(onChoice) {
  const tiles = STATES.map((state) => {
    const figure = h("strong", {}, "–");
    const label = h("small", {}, capitalised(state));
    const tile = h(
      "button",
      { type: "button", class: "tile", name: state, onclick: () => onChoice(state) },
      label,
      figure,
    );
    return { state, figure, tile };
  });

  /**
   * @param {Record<string, number>} counts
   * @param {string} chosen
   */
  function fill(counts, chosen) {
    for (const { state, figure, tile } of tiles) {
      show(figure, count(counts[state]));
      tile.ariaPressed = String(state === chosen);
      tile.dataset.tone = counts[state] > 0 ? state : "";
    }
  }

  const group = { class: "tiles", role: "group", "aria-label": "Filter by state" };
  return { element: h("div", group, ...tiles.map(({ tile }) => tile)), fill };
}

/** @param {AbortSignal} left */
function queryTable(left) {
  /** @type {Map<string, Sample[]>} */
  let trends = new Map();
  let nowMillis = 0;
  const silences = followSilences(left);
  const trend = (/** @type {QueryRow} */ { name, threshold }) =>
    sparkline(trends.get(name) ?? [], Number(threshold), Math.floor(nowMillis / 1000));
  const rows = table(
    [
      {
        title: "State",
        style: "tight state",
        cell: (query) => tags(...stateBadges(query), silencedBadge(silences.of(query))),
      },
      { title: "Query", style: "lead", cell: nameCell },
      {
        title: "Condition",
        cell: (query) => h("span", {}, h("code", {}, decimal(query.when)), h("small", {}, conditionNote(query))),
      },
      { title: "Known bounds", style: "bounds", cell: ({ bounds, polled }) => boundsOf(bounds, polled) },
      { title: "Last minutes", style: "trend", cell: trend },
      { title: "In state", style: "tight number", cell: ({ since }) => roughly(nowMillis - Date.parse(since)) },
    ],
    (/** @type {QueryRow} */ query) => query.name,
  );

  /**
   * @param {QueryRow[]} queries
   * @param {number} asOfMillis
   * @param {boolean} narrowed
   */
  function fill(queries, asOfMillis, narrowed) {
    const from = asOfMillis / 1000 - SPARKLINE_SECONDS;
    trends = new Map(queries.map((query) => [query.name, extended(trends.get(query.name), query, from)]));
    nowMillis = asOfMillis;
    const welcome = [
      "No queries yet. ",
      h("a", { href: href("edit") }, "Create one"),
      ", or run ",
      h("code", {}, "kakt apply FILE"),
      ".",
    ];
    rows.fill(queries, ...(narrowed ? ["No query matches."] : mayEdit() ? welcome : ["No queries yet."]));
  }

  return { element: rows.element, fill };
}

/** @param {QueryRow} query */
function nameCell(query) {
  const name = tags(linkTo("query", query.name), ...chips(query.labels.slice(0, MOST_LABELS)));
  return h("div", {}, name, h("small", { class: "name" }, lackNote(query)));
}
