// Alerts as rows.

/** @import {Alert, AlertLine} from "../types.js" */
/** @import {Column} from "./table.js" */
import { h } from "../dom.js";
import { dateAndTime, decimal, firstOf } from "../format.js";
import { boundsOf } from "./bounds.js";
import { badge, linkTo } from "./layout.js";
import { table } from "./table.js";

const MOST_NAMES = 5;

/** @param {boolean} namesQueries Whether the alerts can be of several queries. */
export function alertTable(namesQueries) {
  /** @type {(Column<AlertLine> | false)[]} */
  const columns = [
    { title: "Time", style: namesQueries ? "tight" : "tight lead", cell: ({ alert }) => timeOf(alert.time) },
    { title: "State", style: "tight state", cell: ({ alert }) => badge(alert.state) },
    namesQueries && { title: "Query", style: "lead", cell: ({ alert }) => linkTo("query", alert.query) },
    namesQueries && { title: "Condition", cell: ({ alert }) => h("code", {}, decimal(alert.when)) },
    {
      title: "Value",
      style: "number",
      cell: ({ alert, bounds }) => h("div", {}, boundsOf(bounds, false), h("small", { class: "name" }, cause(alert))),
    },
  ];
  return table(
    columns.filter((column) => column !== false),
    ({ alert }) => alert.sequence,
  );
}

/** @param {string} time */
export function timeOf(time) {
  return h("time", { datetime: time, title: time }, dateAndTime(time));
}

/** @param {Alert} alert */
function cause({ state, reason, movers, staleSources, missingItems }) {
  const [silent, missing] = state === "recovered" ? ["back", "has a value"] : ["silent", "no value"];
  return [
    reason,
    staleSources.length > 0 && `${silent}: ${firstOf(staleSources, MOST_NAMES)}`,
    missingItems.length > 0 && `${missing}: ${firstOf(missingItems, MOST_NAMES)}`,
    movers
      .slice(0, 3)
      .map(({ item, change }) => `${item}\u00a0${change.startsWith("-") ? "↓" : "↑"}`)
      .join(" "),
  ]
    .filter(Boolean)
    .join("; ");
}
