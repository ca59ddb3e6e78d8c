// Items with their last values and their windows, a page at a time.

/** @import {ItemRow, Slice} from "../types.js" */
/** @import {Column} from "./table.js" */
import { h } from "../dom.js";
import { ago, decimal } from "../format.js";
import { boundsOf } from "./bounds.js";
import { pager } from "./pager.js";
import { table } from "./table.js";

/**
 * @param {boolean} weighted
 * @param {(page: number) => void} onTurn
 */
export function itemTable(weighted, onTurn) {
  let nowMillis = 0;
  /** @type {(Column<ItemRow> | false)[]} */
  const columns = [
    { title: "Item", style: "lead", cell: ({ name }) => h("span", { class: "name" }, name) },
    weighted && { title: "Weight", style: "number", cell: ({ weight }) => decimal(weight ?? "") },
    { title: "Last report", style: "number", cell: (item) => lastReport(item, nowMillis) },
    { title: "Window", style: "number", cell: windowOf },
  ];
  const rows = table(
    columns.filter((column) => column !== false),
    ({ name }) => name,
  );
  const pages = pager(onTurn);

  /**
   * @param {Slice<ItemRow>} items
   * @param {number} asOfMillis
   */
  function fill(items, asOfMillis) {
    nowMillis = asOfMillis;
    rows.fill(items.rows, "It has published no item yet.");
    pages.showSlice(items);
  }

  return { element: h("div", {}, rows.element, pages.element), fill };
}

/**
 * @param {ItemRow} item
 * @param {number} nowMillis
 */
function lastReport({ value, time }, nowMillis) {
  return value === null
    ? h("span", { class: "muted" }, "none yet")
    : h("span", {}, h("span", { class: "figure" }, decimal(value)), h("small", {}, ago(time, nowMillis)));
}

/** @param {ItemRow} item */
function windowOf({ value, polled, bounds }) {
  if (value !== null && bounds.low === bounds.high) {
    return h(
      "span",
      { class: "muted" },
      bounds.low === null ? "unbounded" : polled ? "polled" : "every change is sent",
    );
  }
  return boundsOf(bounds, polled);
}
