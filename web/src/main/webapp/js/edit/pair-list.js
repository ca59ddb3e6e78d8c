// Rows of two fields: items and their weights, or labels and their values.

/** @import {Pair} from "../types.js" */
/** @import {Field} from "./field.js" */
import { h } from "../dom.js";
import { button } from "../parts/layout.js";
import { field } from "./field.js";

/**
 * @param {{legend: string, key: string, value: string, usual: string}} words The usual value fills a new row.
 * @param {Pair[]} pairs
 */
export function pairList(words, pairs) {
  /** @type {Set<{key: Field, value: Field}>} */
  const rows = new Set();
  const list = h("div", { class: "pairs" });
  const noun = words.key.toLowerCase();
  const more = button(`Add ${noun}`, () => add(["", words.usual]).key.input.focus());

  /** @param {Pair} pair */
  function add([keyText, valueText]) {
    const cell = (/** @type {string} */ label, /** @type {string} */ text) =>
      field(label, text, { unlabelled: true, attributes: { placeholder: label } });
    const row = { key: cell(words.key, keyText), value: cell(words.value, valueText) };
    const drop = h("button", { type: "button", class: "quiet", "aria-label": `Remove ${noun}` }, "✕");
    const line = list.appendChild(h("div", { class: "pair" }, row.key.element, row.value.element, drop));
    drop.addEventListener("click", () => {
      rows.delete(row);
      line.remove();
      more.focus();
    });
    rows.add(row);
    return row;
  }

  pairs.forEach(add);
  return {
    element: h("fieldset", {}, h("legend", {}, words.legend), list, h("div", {}, more)),
    /** All but those that nobody has filled in. */
    filled: () => [...rows].filter(({ key, value }) => key.text() !== "" || value.text() !== words.usual),
    /** The first row's key; there is one afterwards. */
    first: () => ([...rows][0] ?? add(["", words.usual])).key,
  };
}
