// Numbers, times and lists as text.

/** @import {Some} from "./types.js" */

/** @type {[string, number][]} */
const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
  ["s", 1000],
  ["ms", 1],
];

/**
 * Groups the thousands, and keeps every digit.
 * @param {string} text
 */
export function decimal(text) {
  return text.replace(/(?<![\d.])\d{4,}/g, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** @param {number} number */
export function count(number) {
  return decimal(String(number));
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Exactly, as a query file has it: 1h30m.
 * @param {number} millis
 */
export function duration(millis) {
  return parts(millis).join("");
}

/**
 * Roughly, in the largest unit.
 * @param {number} millis
 */
export function roughly(millis) {
  return millis < 1000 ? "0s" : parts(millis)[0];
}

/**
 * @param {string | null} time
 * @param {number} nowMillis
 */
export function ago(time, nowMillis) {
  return time === null ? "never" : `${roughly(nowMillis - Date.parse(time))} ago`;
}

/**
 * In the browser's zone.
 * @param {string | number} time
 */
export function dateAndTime(time) {
  const date = new Date(time);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local
    .toISOString()
    .replace("T", " ")
    .replace(/\.\d+Z$/, "");
}

/** @param {number} millis */
export function clock(millis) {
  return dateAndTime(millis).split(" ")[1];
}

/** @param {Some} list */
export function some({ names, total }) {
  return names.join(", ") + (total > names.length ? ` and ${count(total - names.length)} more` : "");
}

/**
 * @param {string[]} names
 * @param {number} most
 */
export function firstOf(names, most) {
  return some({ names: names.slice(0, most), total: names.length });
}

/** @param {string} text */
export function capitalised(text) {
  return text === "ok" ? "OK" : text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The share of changes that cost no message, rounded down; negative if the messages were more.
 * @param {{changes: number, messages: number}} traffic
 */
export function saved({ changes, messages }) {
  return changes === 0 ? "–" : `${(Math.floor((1000 * (changes - messages)) / changes) / 10).toFixed(1)}%`;
}

/** @param {number} millis */
function parts(millis) {
  return UNITS.flatMap(([unit, size], index) => {
    const number = Math.floor((index === 0 ? millis : millis % UNITS[index - 1][1]) / size);
    return number > 0 ? [number + unit] : [];
  });
}
