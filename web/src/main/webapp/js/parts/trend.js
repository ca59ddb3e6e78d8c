// A query's samples, and the shapes that both kinds of chart draw from them.

/** @import {QueryRow, Sample} from "../types.js" */

/** Samples further apart than this are not joined, since nothing is known of the time between. */
export const JOINED_SECONDS = 3;

/** How many times the distance to the near bound a chart shows, if the far one lies beyond. */
const FAR_SIDE = 3;

/** The least height of a chart, as a share of its values. In less, doubles cannot tell the ticks apart. */
const FINEST = 1e-10;

/**
 * @param {Sample[] | undefined} before
 * @param {QueryRow} row
 * @param {number} fromSecond
 */
export function extended(before, row, fromSecond) {
  return [...(row.continued ? (before ?? []) : []), ...row.samples].filter(([second]) => second >= fromSecond);
}

/**
 * The unbroken stretches in which something was known, each with the same bounds missing throughout.
 * @param {Sample[]} samples
 * @param {number} joinedSeconds
 */
export function stretches(samples, joinedSeconds) {
  /** @type {Sample[][]} */
  const all = [];
  samples.forEach((sample, index) => {
    const last = samples[index - 1];
    if (!last || sample[0] - last[0] > joinedSeconds || lack(sample) !== lack(last)) {
      all.push([]);
    }
    all[all.length - 1].push(sample);
  });
  return all.filter(([[, low, high]]) => low !== null || high !== null);
}

/**
 * The values to show: the thresholds, each sample's nearer bound, and as much of the further one as leaves those
 * readable. Bands are lopsided, so the further bound can be very distant.
 * @param {Sample[]} samples
 * @param {number[]} thresholds
 * @returns {[number, number]}
 */
export function valueRange(samples, thresholds) {
  const distance = (/** @type {number} */ value) => Math.abs(value - thresholds[0]);
  const bounds = samples.map(([, ...both]) =>
    both.filter((bound) => bound !== null).sort((one, other) => distance(one) - distance(other)),
  );
  const near = [...thresholds, ...bounds.flatMap((both) => both.slice(0, 1))];
  const all = [...thresholds, ...bounds.flat()];
  const reach = (Math.max(...near) - Math.min(...near)) * (FAR_SIDE - 1) || Infinity;
  const low = Math.max(Math.min(...all), Math.min(...near) - reach);
  const high = Math.min(Math.max(...all), Math.max(...near) + reach);
  const margin = Math.max((high - low || Math.abs(high) || 1) / 10, Math.abs(high) * FINEST);
  return [low - margin, high + margin];
}

/**
 * The band and its edges as SVG paths. A side without a bound runs off the chart.
 * @param {Sample[][]} runs From {@link stretches}.
 * @param {(second: number) => number} x
 * @param {(value: number) => number} y
 * @param {[number, number]} range
 * @param {number} leastWidth Of a stretch, in the units of x.
 */
export function outline(runs, x, y, [bottom, top], leastWidth) {
  const [floor, ceiling] = [2 * bottom - top, 2 * top - bottom];
  const paths = runs.map((run) => {
    const xs = run.map(([second]) => x(second));
    const shortBy = Math.max(0, leastWidth - (xs[xs.length - 1] - xs[0]));
    const edge = (/** @type {1 | 2} */ side, /** @type {number} */ none) => {
      const ys = run.map((sample) => y(Math.min(ceiling, Math.max(floor, sample[side] ?? none))).toFixed(1));
      return [`${(xs[0] - shortBy).toFixed(1)},${ys[0]}`, ...ys.map((at, index) => `${xs[index].toFixed(1)},${at}`)];
    };
    const [lows, highs] = [edge(1, floor), edge(2, ceiling)];
    return {
      edges: `M${lows.join("L")}M${highs.join("L")}`,
      area: `M${[...lows, ...highs.reverse()].join("L")}Z`,
    };
  });
  return { area: paths.map(({ area }) => area).join(""), edges: paths.map(({ edges }) => edges).join("") };
}

/** @param {Sample} sample */
function lack([, low, high]) {
  return (low === null ? 1 : 0) + (high === null ? 2 : 0);
}
