// What a query would have done on a trace.

/** @import {AlertLine, Sample} from "../types.js" */
import { h, show } from "../dom.js";
import { count, saved } from "../format.js";
import { alertTable } from "../parts/alert-table.js";
import { chart } from "../parts/chart.js";
import { panel, tile } from "../parts/layout.js";

/**
 * @typedef {object} Findings
 * @property {number} changes
 * @property {number} messages
 * @property {number} alertCount
 * @property {AlertLine[]} alerts The first ones.
 * @property {{x: number, y: number}[]} steps The value over time in ms.
 * @property {{fromMs: number, toMs: number}[]} firing
 * @property {string} threshold
 * @property {string | null} clear
 */

/** @param {AbortSignal} left */
export function trialResult(left) {
  const summary = h("div", { class: "tiles" });
  const picture = chart("Value", left);
  const alerts = alertTable(false);
  const extent = h("small");
  const element = h(
    "div",
    { class: "stack", hidden: true, tabindex: -1 },
    summary,
    panel("On the trace", h("small", {}, "shaded while firing"), picture.element),
    panel("Alerts it would have sent", extent, alerts.element),
  );

  /** @param {Findings} found */
  function fill(found) {
    const samples = staircase(found.steps);
    const [first, last] = [samples[0][0], samples[samples.length - 1][0]];
    show(
      summary,
      tile("Alerts", count(found.alertCount)),
      tile("Changes", count(found.changes)),
      tile("Messages", count(found.messages)),
      tile("Saved", saved(found)),
    );
    show(extent, found.alertCount > found.alerts.length && `the first ${count(found.alerts.length)}`);
    alerts.fill(found.alerts, "It would never have fired.");
    element.hidden = false;
    picture.draw({
      ...found,
      samples,
      seconds: [first, Math.max(last, first + 1)],
      joinedSeconds: Infinity,
      firing: found.firing.map(({ fromMs, toMs }) => [fromMs / 1000, toMs / 1000]),
    });
    element.focus();
  }

  return { element, fill };
}

/**
 * Holds each value until the next.
 * @param {Findings["steps"]} steps
 * @returns {Sample[]}
 */
function staircase(steps) {
  return steps.flatMap(({ x, y }, index) =>
    [(steps[index - 1] ?? { y }).y, y].map((value) => /** @type {Sample} */ ([x / 1000, value, value])),
  );
}
