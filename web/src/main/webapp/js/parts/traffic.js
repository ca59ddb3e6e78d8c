// How a source speaks, and what it has cost.

/** @import {SourceStatus} from "../types.js" */
import { count, saved } from "../format.js";
import { badge, tile } from "./layout.js";

/** @type {Record<string, string | undefined>} */
const MODES = { unheard: "–", client: "Client library", plain: "Plain messages", polled: "Polled" };

/** @param {SourceStatus} source */
export function liveness({ stale, lastHeard }) {
  return badge(stale ? "stale" : lastHeard === null ? "unheard" : "live");
}

/** @param {SourceStatus} source */
export function modeOf({ mode, filtered }) {
  return (MODES[mode] ?? mode) + (filtered ? ", filtered" : "");
}

/** @param {{changes: number, messages: number, heartbeats: number}} traffic */
export function trafficTiles(traffic) {
  return [
    tile("Changes", count(traffic.changes), "known to have happened"),
    tile("Messages", count(traffic.messages), `and ${count(traffic.heartbeats)} heartbeats`),
    tile("Messages saved", saved(traffic), "against one per change"),
  ];
}
