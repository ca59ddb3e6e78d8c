// Which queries are silenced, and the means to silence one or end a silence.

/** @import {QueryRow} from "../types.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { field } from "../edit/field.js";
import { dateAndTime } from "../format.js";
import { ask } from "./dialog.js";
import { badge, button } from "./layout.js";
import { keepFresh } from "./refresh.js";
import { mayEdit } from "../session.js";

/** @typedef {{id: string, query: string | null, match: Record<string, string>, until: string, comment: string}} Silence */

/** @returns {Promise<Silence[]>} */
export function listSilences() {
  return call("GET", "silences");
}

/** @param {AbortSignal} left */
export function followSilences(left) {
  /** @type {Silence[]} */
  let all = [];
  // While the server is away, the page says so once, for all that it shows.
  const refresh = async () => (all = await listSilences().catch(() => all));
  keepFresh(refresh, left);
  return { refresh, of: (/** @type {QueryRow} */ query) => all.filter((silence) => covers(silence, query)) };
}

/** @param {Silence[]} silences */
export function silencedBadge(silences) {
  return silences.length > 0 && badge("silenced");
}

/**
 * @param {Silence[]} silences
 * @param {() => Promise<unknown>} onEnded
 */
export function silenceNotices(silences, onEnded) {
  return silences.map((silence) => {
    const text = `Silenced until ${dateAndTime(silence.until)}${silence.comment ? `: ${silence.comment}` : ""}`;
    return h(
      "p",
      { class: "notice row", "data-tone": "silenced" },
      h("span", { class: "name" }, text),
      mayEdit() && endButton(silence, onEnded),
    );
  });
}

/**
 * @param {Silence} silence
 * @param {() => Promise<unknown>} onEnded
 */
export function endButton({ id }, onEnded) {
  const effect = h("p", {}, "Receivers will be told of whatever it covers that is still firing or stale.");
  const end = () => call("DELETE", `silences/${encodeURIComponent(id)}`).then(onEnded);
  const element = button("End silence", () => ask("End this silence?", [effect], "End silence", end), "end");
  element.value = id;
  return element;
}

/**
 * @param {string} query
 * @param {() => Promise<unknown>} onSilenced
 */
export function askToSilence(query, onSilenced) {
  const effect = h(
    "p",
    {},
    "Receivers are not told of incidents that begin while it lasts. Alerts are still recorded.",
  );
  const length = field("For", "1h", { hint: "such as 30m, 8h or 2d" });
  const comment = field("Comment", "");
  const body = () => JSON.stringify({ query, for: length.text(), comment: comment.text() });
  ask(`Silence ${query}`, [effect, length.element, comment.element], "Silence", () =>
    call("POST", "silences", {}, body()).then(onSilenced),
  );
}

/**
 * @param {Silence} silence
 * @param {QueryRow} query
 */
function covers(silence, { name, labels }) {
  const carried = new Map(labels);
  return (
    (silence.query ?? name) === name &&
    Object.entries(silence.match).every(([key, value]) => carried.get(key) === value)
  );
}
