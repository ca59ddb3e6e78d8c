// The buttons that turn a table's pages.

/** @import {Slice} from "../types.js" */
import { h, show } from "../dom.js";
import { count } from "../format.js";
import { atEnd, button } from "./layout.js";

/** @param {(page: number) => void} onTurn */
export function pager(onTurn) {
  let shown = 1;
  const place = h("span", { class: "muted" });
  const back = button("Previous", () => turn(back, shown - 1));
  const on = button("Next", () => turn(on, shown + 1));
  const element = h("div", { class: "row pager", hidden: true }, place, atEnd(back, on));

  /**
   * @param {HTMLElement} pressed
   * @param {number} page
   */
  function turn(pressed, page) {
    if (pressed.ariaDisabled !== "true") {
      onTurn(page);
    }
  }

  /**
   * @param {number} page
   * @param {boolean} hasMore
   * @param {string} text
   */
  function showPage(page, hasMore, text) {
    shown = page;
    back.ariaDisabled = String(page === 1);
    on.ariaDisabled = String(!hasMore);
    element.hidden = page === 1 && !hasMore;
    show(place, text);
  }

  /** @param {Slice<unknown>} slice */
  function showSlice({ page, pageSize, total }) {
    const last = Math.min(total, page * pageSize);
    showPage(page, last < total, `${count((page - 1) * pageSize + 1)}–${count(last)} of ${count(total)}`);
  }

  return { element, showPage, showSlice };
}

/** @param {URLSearchParams} parameters */
export function pageIn(parameters) {
  const text = parameters.get("page") ?? "";
  return /^[1-9]\d{0,6}$/.test(text) ? Number(text) : 1;
}
