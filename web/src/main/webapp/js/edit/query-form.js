// A query's fields. They are sent as a query file with one field on each line, so that a refusal's line names the field.

/** @import {Definition} from "../types.js" */
/** @import {Field} from "./field.js" */
import { Problem } from "../api.js";
import { h } from "../dom.js";
import { capitalised, duration } from "../format.js";
import { field } from "./field.js";
import { pairList } from "./pair-list.js";

/** @typedef {[text: string, from?: Field]} Line */
/** @typedef {ReturnType<typeof queryForm>} QueryForm */

/**
 * @param {Definition} query
 * @param {boolean} keepsName
 */
export function queryForm(query, keepsName) {
  const name = field("Name", query.name, { attributes: { readonly: keepsName } });
  const when = field("When", query.when, {
    hint: "sum, abs(sum), avg, min, max or count(< 30); then >=, >, <= or <, and a threshold",
    attributes: { placeholder: "sum >= 1000000" },
  });
  const optional = {
    offset: field("Offset", query.offset === "0" ? "" : query.offset, { hint: "added to a sum, such as cash" }),
    clear: field("Clear", query.clear ?? "", { hint: "the threshold while it fires" }),
    for: field("For", duration(query.forMillis), { hint: "how long it must hold, such as 5s" }),
  };
  const items = pairList({ legend: "Items and weights", key: "Item", value: "Weight", usual: "1" }, query.items);
  const labels = pairList({ legend: "Labels", key: "Label", value: "Value", usual: "" }, query.labels);
  items.first();

  /** @param {string} nameText */
  function lines(nameText) {
    const given = Object.entries(optional).filter(([, part]) => part.text().trim() !== "");
    return /** @type {Line[]} */ ([
      ["queries:"],
      [`- name: ${quoted(nameText)}`, name],
      ["  items:", items.first()],
      ...pairLines(items.filled()),
      [`  when: ${quoted(when.text())}`, when],
      ...given.map(([key, part]) => [`  ${key}: ${quoted(part.text())}`, part]),
      ["  labels:"],
      ...pairLines(labels.filled()),
    ]);
  }

  /** @type {Field | undefined} */
  let blamed;

  /**
   * Hands the file to a request. If that is refused for one of the fields, it says so there and does not fail.
   * @param {(file: string) => Promise<unknown>} request
   * @param {string} [ifUnnamed]
   */
  async function send(request, ifUnnamed = "") {
    const file = lines(name.text() || ifUnnamed);
    blamed?.mark(null);
    try {
      await request(file.map(([text]) => text).join("\n"));
    } catch (failure) {
      blamed = failure instanceof Problem ? file[(failure.line ?? 0) - 1]?.[1] : undefined;
      if (!blamed || !(failure instanceof Problem)) {
        throw failure;
      }
      blamed.mark(capitalised(withoutLines(failure.message)));
      blamed.input.focus();
    }
  }

  const extras = h("div", { class: "fields" }, ...Object.values(optional).map(({ element }) => element));
  return {
    elements: [name.element, items.element, when.element, extras, labels.element],
    name: name.text,
    nameLine: 2,
    send,
  };
}

/**
 * Explicit keys, since YAML limits the length of others.
 * @param {{key: Field, value: Field}[]} pairs
 * @returns {Line[]}
 */
function pairLines(pairs) {
  return pairs.flatMap(({ key, value }) => [
    [`    ? ${quoted(key.text())}`, key],
    [`    : ${quoted(value.text())}`, value],
  ]);
}

/**
 * A YAML string in ASCII, as YAML forbids some characters and ends a line at others.
 * @param {string} text
 */
function quoted(text) {
  return JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * Drops what a refusal says of the file's lines and syntax, which the user never sees.
 * @param {string} detail
 */
function withoutLines(detail) {
  return detail.replace(/^line \d+: |; it is also on line \d+$|; write 'item: weight'.*$/g, "");
}
