// Hubs on a ring, with an arrow for each link.

import { svg } from "../dom.js";
import { counted } from "../format.js";

/** @typedef {{name: string, here: boolean, items: string[]}} Hub */
/** @typedef {{from: string, to: string, state: string, buses: number, cargo: number, waiting: number}} Link */
/** @typedef {{x: number, y: number}} Point */

const HUB_RADIUS = 44;
const RING_PER_HUB = 26;
const LEAST_RING = 130;
const LONGEST_NAME = 11;

/** How far an arrow leaves from the straight line, in radians, so that the one coming back stays apart. */
const VEER = 0.22;

/**
 * @param {Hub[]} hubs
 * @param {Link[]} links
 */
export function hubMap(hubs, links) {
  const ring = hubs.length > 1 ? Math.max(LEAST_RING, RING_PER_HUB * hubs.length) : 0;
  const places = hubs.map((_, index) => step({ x: 0, y: 0 }, Math.PI * (1 + (2 * index) / hubs.length), ring));
  const placeOf = (/** @type {string} */ name) => places[hubs.findIndex((hub) => hub.name === name)];
  const [width, height] = [ring, Math.max(...places.map(({ y }) => y))].map((reach) => reach + HUB_RADIUS + 24);
  return svg(
    "svg",
    {
      class: "map",
      viewBox: `${-width} ${-height} ${2 * width} ${2 * height}`,
      height: 2 * height,
      role: "img",
      "aria-label": "Map of the hubs and links that are listed below",
    },
    ...links.map((link) => arrow(link, placeOf(link.from), placeOf(link.to))),
    ...hubs.map((hub, index) => disc(hub, places[index])),
  );
}

/**
 * @param {Hub} hub
 * @param {Point} at
 */
function disc({ name, here, items }, at) {
  const letters = [...name];
  return svg(
    "g",
    { class: here && "here", transform: `translate(${text(at)})` },
    svg("title", {}, name),
    svg("circle", { r: HUB_RADIUS }),
    svg("text", { y: -1 }, letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name),
    svg("text", { y: 16, class: "muted" }, counted(items.length, "item")),
  );
}

/**
 * @param {Link} link
 * @param {Point} from
 * @param {Point} to
 */
function arrow(link, from, to) {
  const ahead = Math.atan2(to.y - from.y, to.x - from.x);
  const back = ahead + Math.PI;
  const start = step(from, ahead - VEER, HUB_RADIUS + 3);
  const tip = step(to, back + VEER, HUB_RADIUS + 3);
  const barbs = [step(tip, back - 0.4, 12), step(tip, back + 0.4, 12)];
  return svg(
    "g",
    { "data-tone": link.state },
    svg("title", {}, `${link.from} → ${link.to}: ${link.state}`),
    svg("path", { class: "way", d: `M${text(start)}L${text(step(tip, back, 8))}` }),
    svg("path", { class: "head", d: `M${[tip, ...barbs].map(text).join("L")}Z` }),
  );
}

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} distance
 */
function step({ x, y }, angle, distance) {
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

/** @param {Point} point */
function text({ x, y }) {
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}
