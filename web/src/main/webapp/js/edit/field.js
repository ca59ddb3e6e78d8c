// One input, with a place under it for what is wrong.

/** @import {Attributes} from "../dom.js" */
import { h, show } from "../dom.js";

/** @typedef {ReturnType<typeof field>} Field */

let made = 0;

/**
 * @param {string} label
 * @param {string} text
 * @param {{hint?: string, unlabelled?: boolean, choices?: [value: string, label: string][], attributes?: Attributes}} [manner]
 */
export function field(label, text, { hint, unlabelled, choices, attributes } = {}) {
  const id = `field-${++made}`;
  const input = control(text, choices, {
    id,
    "aria-describedby": `${id}-note`,
    "aria-label": unlabelled && label,
    ...attributes,
  });
  const note = h("small", { id: `${id}-note`, hidden: !hint }, hint);
  input.value = text;
  const untouched = input.value;
  input.addEventListener("input", () => mark(null));

  /** @param {string | null} fault */
  function mark(fault) {
    input.ariaInvalid = fault === null ? null : "true";
    note.className = fault === null ? "" : "fault";
    note.hidden = !(fault ?? hint);
    show(note, fault ?? hint);
  }

  return {
    element: h("div", { class: "field" }, !unlabelled && h("label", { for: id }, label), input, note),
    input,
    mark,
    /** A browser rewrites line ends in what it is given, so an untouched field answers with the original. */
    text: () => (input.value === untouched ? text : input.value),
  };
}

/**
 * @param {string} text
 * @param {[string, string][] | undefined} choices
 * @param {Attributes} attributes
 */
function control(text, choices, attributes) {
  if (choices) {
    return h("select", attributes, ...choices.map(([value, label]) => h("option", { value }, label)));
  }
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes };
  return /[\r\n]/.test(text) ? h("textarea", plain) : h("input", plain);
}
