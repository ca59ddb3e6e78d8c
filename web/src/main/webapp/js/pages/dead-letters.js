// The messages that the server refused, newest first.

/** @import {Page} from "../types.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { timeOf } from "../parts/alert-table.js";
import { failureNotice, heading, linkTo, searchBox } from "../parts/layout.js";
import { pager } from "../parts/pager.js";
import { keepFresh } from "../parts/refresh.js";
import { table } from "../parts/table.js";

/** @typedef {{time: string, source: string | null, reason: string, message: string}} Letter */

const PER_PAGE = 50;

/** @type {Page} */
export function deadLettersPage(_, left) {
  /** @type {Letter[]} */
  let letters = [];
  const view = { search: "", page: 1 };
  const failure = failureNotice();
  const pages = pager((page) => change({ page }));
  const rows = table(
    [
      { title: "Time", style: "tight", cell: ({ time }) => timeOf(time) },
      { title: "Source", style: "lead", cell: ({ source }) => source !== null && linkTo("source", source) },
      { title: "Reason", cell: ({ reason }) => h("span", { class: "name" }, reason) },
      { title: "Message", cell: ({ message }) => h("code", {}, message) },
    ],
    (/** @type {Letter} */ _letter, index) => index,
  );

  /** @param {Partial<typeof view>} changes */
  function change(changes) {
    const { search, page } = Object.assign(view, changes);
    const found = letters.filter((letter) =>
      Object.values(letter).join(" ").toLowerCase().includes(search.toLowerCase()),
    );
    const shown = found.slice((page - 1) * PER_PAGE, page * PER_PAGE);
    rows.fill(shown, search ? "No dead letter matches." : "No message has been refused.");
    pages.showSlice({ rows: shown, page, pageSize: PER_PAGE, total: found.length });
  }

  async function load() {
    letters = (await call("GET", "dead-letters")).reverse();
    change({});
  }

  keepFresh(() => failure.attempt(load), left);
  return [
    heading(
      "Dead letters",
      searchBox("Search dead letters", "", (search) => change({ search, page: 1 }), left),
    ),
    failure.element,
    h("section", { class: "panel", "aria-label": "Dead letters" }, rows.element, pages.element),
  ];
}
