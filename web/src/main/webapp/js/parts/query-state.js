// A query's state and condition in words.

/** @import {QueryRow} from "../types.js" */
import { decimal, duration, some } from "../format.js";
import { badge } from "./layout.js";

/** @param {QueryRow} query */
export function stateBadges({ state, stale }) {
  return [badge(state), stale && badge("stale")];
}

/** @param {QueryRow} query */
export function conditionNote({ offset, clear, forMillis }) {
  return [
    offset !== "0" && `offset ${decimal(offset)}`,
    forMillis > 0 && `for ${duration(forMillis)}`,
    clear !== null && `clears at ${decimal(clear)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * What the query lacks, or nothing.
 * @param {QueryRow} query
 */
export function lackNote({ staleSources, missingItems }) {
  return [
    staleSources.total > 0 && `Silent: ${some(staleSources)}.`,
    missingItems.total > 0 && `No value: ${some(missingItems)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
