// A query's last minutes in one line of a table.

/** @import {Sample} from "../types.js" */
import { svg } from "../dom.js";
import { JOINED_SECONDS, outline, stretches, valueRange } from "./trend.js";

export const SPARKLINE_SECONDS = 300;

const WIDTH = 200;
const HEIGHT = 32;
const LEAST_SECONDS = 60;

/**
 * @param {Sample[]} samples
 * @param {number} threshold
 * @param {number} nowSecond
 */
export function sparkline(samples, threshold, nowSecond) {
  const range = valueRange(samples, [threshold]);
  const span = Math.max(LEAST_SECONDS, nowSecond - (samples[0]?.[0] ?? nowSecond));
  const x = (/** @type {number} */ second) => WIDTH * (1 - (nowSecond - second) / span);
  const y = (/** @type {number} */ value) => (HEIGHT * (range[1] - value)) / (range[1] - range[0]);
  const { area, edges } = outline(stretches(samples, JOINED_SECONDS), x, y, range, 3);
  return svg(
    "svg",
    { class: "sparkline", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: area }),
    svg("path", { class: "edges", d: edges }),
    svg("path", { class: "threshold", d: `M0,${y(threshold).toFixed(1)}H${WIDTH}` }),
  );
}
