// The silences in force.

/** @import {Silence} from "../parts/silences.js" */
/** @import {Page} from "../types.js" */
import { h } from "../dom.js";
import { timeOf } from "../parts/alert-table.js";
import { chips, failureNotice, heading, linkTo, tags } from "../parts/layout.js";
import { keepFresh } from "../parts/refresh.js";
import { endButton, listSilences } from "../parts/silences.js";
import { table } from "../parts/table.js";
import { mayEdit } from "../session.js";

/** @type {Page} */
export function silencesPage(_, left) {
  const failure = failureNotice();
  const action = {
    title: "Action",
    style: "tight state",
    cell: (/** @type {Silence} */ silence) => endButton(silence, load),
  };
  const rows = table(
    [
      {
        title: "Covers",
        style: "lead",
        cell: ({ query, match }) => tags(query && linkTo("query", query), ...chips(Object.entries(match))),
      },
      { title: "Comment", cell: ({ comment }) => comment && h("span", { class: "name" }, comment) },
      { title: "Until", style: "tight", cell: ({ until }) => timeOf(until) },
      ...(mayEdit() ? [action] : []),
    ],
    (/** @type {Silence} */ silence) => silence.id,
  );

  /** @returns {Promise<void>} */
  function load() {
    return failure.attempt(async () =>
      rows.fill(await listSilences(), `Nothing is silenced.${mayEdit() ? " To silence a query, open it." : ""}`),
    );
  }

  keepFresh(load, left);
  return [
    heading("Silences"),
    failure.element,
    h("section", { class: "panel", "aria-label": "Silences" }, rows.element),
  ];
}
