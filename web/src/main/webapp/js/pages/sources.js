// Every source, the stale ones first.

/** @import {Frame, Page, Slice, SourceRow} from "../types.js" */
import { remember } from "../address.js";
import { h, show } from "../dom.js";
import { ago, count, saved } from "../format.js";
import { watch } from "../live.js";
import { heading, linkTo, searchBox, tile } from "../parts/layout.js";
import { pageIn, pager } from "../parts/pager.js";
import { table } from "../parts/table.js";
import { liveness, modeOf, trafficTiles } from "../parts/traffic.js";

/** @typedef {{sources: Slice<SourceRow>, stale: number, changes: number, messages: number, heartbeats: number}} Listing */

/** @type {Page} */
export function sourcesPage(parameters, left) {
  let search = parameters.get("search") ?? "";
  let nowMillis = 0;
  const totals = h("div", { class: "tiles wide" });
  const rows = sourceTable(() => nowMillis);
  const pages = pager((page) => follow(search, page));

  /**
   * @param {string} text
   * @param {number} page
   */
  function follow(text, page) {
    search = text;
    remember({ search: search || null, page: page === 1 ? null : page });
    watch("sources", { search, page }, (/** @type {Frame<Listing>} */ { body, asOfMillis }) => {
      const welcome = ["No sources yet. Add one with ", h("code", {}, "kakt source add NAME"), "."];
      nowMillis = asOfMillis;
      show(totals, tile("Sources", count(body.sources.total), `${count(body.stale)} stale`), ...trafficTiles(body));
      rows.fill(body.sources.rows, ...(search ? ["No source matches."] : welcome));
      pages.showSlice(body.sources);
    });
  }

  follow(search, pageIn(parameters));
  return [
    heading(
      "Sources",
      searchBox("Search sources", search, (text) => follow(text, 1), left),
    ),
    totals,
    h("section", { class: "panel", "aria-label": "Sources" }, rows.element, pages.element),
  ];
}

/** @param {() => number} nowMillis */
function sourceTable(nowMillis) {
  return table(
    [
      { title: "State", style: "tight state", cell: ({ status }) => liveness(status) },
      {
        title: "Source",
        style: "lead",
        cell: ({ status }) => h("div", {}, linkTo("source", status.name), h("small", {}, status.pollFailure)),
      },
      { title: "Mode", cell: ({ status }) => modeOf(status) },
      { title: "Last heard", style: "number", cell: ({ status }) => ago(status.lastHeard, nowMillis()) },
      { title: "Items", style: "number", cell: ({ itemCount }) => count(itemCount) },
      { title: "Changes", style: "number", cell: ({ status }) => count(status.changes) },
      { title: "Messages", style: "number", cell: ({ status }) => count(status.messages) },
      { title: "Saved", style: "number", cell: ({ status }) => saved(status) },
    ],
    (/** @type {SourceRow} */ { status }) => status.name,
  );
}
