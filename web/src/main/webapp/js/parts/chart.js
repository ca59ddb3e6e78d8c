// Bounds over time, against a query's thresholds. uPlot gives the axes and the cursor.

/** @import {Sample} from "../types.js" */
import uPlot from "../../webjars/uplot/1.6.30/dist/uPlot.esm.js";
import { h, show } from "../dom.js";
import { dateAndTime, decimal } from "../format.js";
import { colour, theme } from "../theme.js";
import { boundsText } from "./bounds.js";
import { outline, stretches, valueRange } from "./trend.js";

const HEIGHT = 300;
const LONGEST_FIGURE = 18;
const FONT = "12px system-ui, sans-serif";
const TICK = new Intl.NumberFormat("en", { maximumSignificantDigits: 12 });

/** By the least distance between ticks, in seconds: a label, and a second line for when the year or day changes. */
const TIME_TICKS = [
  [365 * 86400, "{YYYY}", null, null, null, null, null, null, 1],
  [28 * 86400, "{MMM}", "\n{YYYY}", null, null, null, null, null, 1],
  [86400, "{D} {MMM}", "\n{YYYY}", null, null, null, null, null, 1],
  [60, "{HH}:{mm}", "\n{D} {MMM}", null, "\n{D} {MMM}", null, null, null, 1],
  [1, "{HH}:{mm}:{ss}", null, null, null, null, null, null, 1],
  [0.001, ":{ss}.{fff}", null, null, null, null, null, null, 1],
];

/**
 * @typedef {object} Picture
 * @property {Sample[]} samples
 * @property {[number, number]} seconds
 * @property {number} joinedSeconds How far apart samples may be and still be joined.
 * @property {string} threshold
 * @property {string | null} clear
 * @property {[number, number][]} [firing] The stretches to shade, in seconds.
 */

/**
 * @param {string} subject What the band is.
 * @param {AbortSignal} left
 */
export function chart(subject, left) {
  const canvas = h("div", { class: "chart", role: "img", "aria-label": `${subject} against the threshold` });
  const keys = h("span", { class: "row" });
  const reading = h("span", { class: "end" });
  /** @type {Picture} */
  let picture = { samples: [], seconds: [0, 1], joinedSeconds: 0, threshold: "0", clear: null };
  const plot = new uPlot(
    options(() => picture, reading),
    [[], []],
    canvas,
  );
  const resizing = new ResizeObserver(() => plot.setSize({ width: canvas.clientWidth, height: HEIGHT }));
  resizing.observe(canvas);
  theme.addEventListener("change", () => plot.redraw(), { signal: left });
  left.addEventListener("abort", () => {
    resizing.disconnect();
    plot.destroy();
  });

  /** @param {Picture} next */
  function draw(next) {
    picture = next;
    plot.setData([next.samples.map(([second]) => second), next.samples.map(([, low, high]) => low ?? high)]);
    show(
      keys,
      h("span", { class: "key band" }, subject),
      h("span", { class: "key" }, `Threshold ${decimal(next.threshold)}`),
      next.clear !== null && h("span", { class: "key clear" }, `Clear ${decimal(next.clear)}`),
    );
  }

  return { element: h("div", {}, canvas, h("div", { class: "row caption" }, keys, reading)), draw };
}

/**
 * @param {() => Picture} picture
 * @param {HTMLElement} reading
 * @returns {import("uplot").Options}
 */
function options(picture, reading) {
  const grid = { stroke: () => colour("line"), width: 1 };
  const axis = { stroke: () => colour("muted"), font: FONT, grid, ticks: { show: false } };
  return {
    width: 0,
    height: HEIGHT,
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    scales: { x: { range: () => picture().seconds }, y: { range: () => rangeOf(picture()) } },
    series: [{}, { paths: () => null, points: { show: false } }],
    axes: [
      { ...axis, space: 90, size: 40, values: TIME_TICKS },
      { ...axis, values: (_, ticks) => ticks.map(figure), size: (_, labels) => axisWidth(labels ?? []) },
    ],
    hooks: {
      draw: [(plot) => paint(plot, picture())],
      setCursor: [({ cursor }) => show(reading, describe(picture().samples[cursor.idx ?? -1]))],
    },
  };
}

/** @param {Picture} picture */
function rangeOf({ samples, threshold, clear }) {
  return valueRange(samples, [threshold, clear ?? threshold].map(Number));
}

/** @param {number} value */
function figure(value) {
  const plain = TICK.format(value);
  return plain.length > LONGEST_FIGURE ? Number(value.toPrecision(12)).toExponential() : plain;
}

/** @param {string[]} labels */
function axisWidth(labels) {
  return 16 + 7.5 * Math.max(2, ...labels.map((label) => label.length));
}

/** @param {Sample | undefined} sample */
function describe(sample) {
  if (!sample) {
    return null;
  }
  const [low, high] = [sample[1], sample[2]].map((bound) => (bound === null ? null : figure(bound)));
  return `${dateAndTime(sample[0] * 1000)}: about ${boundsText({ low, high })}`;
}

/**
 * @param {import("uplot")} plot
 * @param {Picture} picture
 */
function paint(plot, picture) {
  const { ctx: pen, bbox: box } = plot;
  const x = (/** @type {number} */ second) => plot.valToPos(second, "x", true);
  const y = (/** @type {number} */ value) => plot.valToPos(value, "y", true);
  const level = (/** @type {string} */ value) => `M${box.left},${y(Number(value))}h${box.width}`;
  const shades = (picture.firing ?? []).map(
    ([from, to]) => `M${x(from)},${box.top}v${box.height}H${Math.max(x(to), x(from) + 1)}V${box.top}Z`,
  );
  const runs = stretches(picture.samples, picture.joinedSeconds);
  const { area, edges } = outline(runs, x, y, rangeOf(picture), 4 * devicePixelRatio);
  pen.save();
  pen.clip(new Path2D(`M${box.left},${box.top}h${box.width}v${box.height}H${box.left}Z`));
  fill(pen, shades.join(""), "firing", 0.13);
  fill(pen, area, "accent", 0.22);
  stroke(pen, edges, "accent", []);
  if (picture.clear !== null) {
    stroke(pen, level(picture.clear), "ok", [6, 4]);
  }
  stroke(pen, level(picture.threshold), "firing", []);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} path
 * @param {string} tone
 * @param {number} opacity
 */
function fill(pen, path, tone, opacity) {
  pen.globalAlpha = opacity;
  pen.fillStyle = colour(tone);
  pen.fill(new Path2D(path));
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} path
 * @param {string} tone
 * @param {number[]} dashes
 */
function stroke(pen, path, tone, dashes) {
  pen.strokeStyle = colour(tone);
  pen.lineWidth = 1.5 * devicePixelRatio;
  pen.lineJoin = "round";
  pen.setLineDash(dashes.map((length) => length * devicePixelRatio));
  pen.stroke(new Path2D(path));
}
