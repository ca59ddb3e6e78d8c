// What is known of a value. One number is shown only if the value is exactly that.

/** @import {Bounds} from "../types.js" */
import { h } from "../dom.js";
import { decimal } from "../format.js";

/** @param {Bounds} bounds */
export function boundsText({ low, high }) {
  if (low === null) {
    return high === null ? "unknown" : `at most ${decimal(high)}`;
  }
  if (high === null) {
    return `at least ${decimal(low)}`;
  }
  return low === high ? decimal(low) : `${decimal(low)} to ${decimal(high)}`;
}

/**
 * @param {Bounds} bounds
 * @param {boolean} polled Whether they rest on a poll, and so were true only then.
 */
export function boundsOf(bounds, polled) {
  const known = bounds.low !== null || bounds.high !== null;
  const figure = h("span", { class: known ? "figure" : "muted" }, boundsText(bounds));
  return h("span", {}, figure, known && polled && h("small", {}, " as last polled"));
}
