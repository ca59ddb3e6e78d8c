// The small pieces that every page is made of.

/** @import {Child} from "../dom.js" */
/** @import {Pair} from "../types.js" */
import { href } from "../address.js";
import { h, show } from "../dom.js";
import { capitalised } from "../format.js";

/**
 * @param {string} title
 * @param {Child[]} beside
 */
export function heading(title, ...beside) {
  return h("header", { class: "row" }, h("h1", { class: "name", tabindex: -1 }, title), ...beside);
}

/**
 * Pushed to the far end of a row.
 * @param {Child[]} children
 */
export function atEnd(...children) {
  return h("div", { class: "row end" }, ...children);
}

/**
 * @param {string} title
 * @param {Child} beside
 * @param {Child[]} content
 */
export function panel(title, beside, ...content) {
  const header = h("header", { class: "row" }, h("h2", {}, title), atEnd(beside));
  return h("section", { class: "panel", "aria-label": title }, header, ...content);
}

/**
 * @param {string} label
 * @param {Child} value
 * @param {Child} [note]
 */
export function tile(label, value, note) {
  return h("div", { class: "tile" }, h("small", {}, label), h("strong", {}, value), note && h("small", {}, note));
}

/** @param {string} state */
export function badge(state) {
  return h("span", { class: "badge", "data-tone": state }, capitalised(state));
}

/** @param {Child[]} children */
export function tags(...children) {
  return h("span", { class: "tags" }, ...children);
}

/** @param {Pair[]} labels */
export function chips(labels) {
  return labels.map(([key, value]) => h("span", { class: "chip name" }, `${key}=${value}`));
}

/**
 * @param {"query" | "source"} page
 * @param {string} name
 */
export function linkTo(page, name) {
  return h("a", { class: "name", href: href(page, { name }) }, name);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [style]
 */
export function button(label, onclick, style) {
  return h("button", { type: "button", class: style, onclick }, label);
}

/**
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} onSearch Called once typing pauses.
 * @param {AbortSignal} left
 */
export function searchBox(label, text, onSearch, left) {
  const box = h("input", {
    type: "search",
    class: "end",
    placeholder: label,
    "aria-label": label,
    value: text,
    maxlength: 500,
  });
  let pause = 0;
  box.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => left.aborted || onSearch(box.value), 150);
  });
  return box;
}

/** @param {unknown} failure */
export function sentence(failure) {
  const text = failure instanceof Error ? failure.message : String(failure);
  return /^[a-z]+ /.test(text) ? capitalised(text) : text;
}

/** A place that says why the last of some attempts failed. */
export function failureNotice() {
  const element = h("p", { class: "notice", role: "alert", hidden: true });
  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    try {
      await action();
      element.hidden = true;
    } catch (failure) {
      show(element, sentence(failure));
      element.hidden = false;
    }
  }
  return { element, attempt };
}
