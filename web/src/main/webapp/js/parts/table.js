// A table whose rows are updated in place, so that a live update takes away neither the focus nor a selection.

/** @import {Child} from "../dom.js" */
import { h, show } from "../dom.js";

/**
 * @template T
 * @typedef {{title: string, style?: string, cell: (row: T) => Child | Child[]}} Column
 */

/**
 * @template T
 * @param {Column<T>[]} columns
 * @param {(row: T, index: number) => string | number} keyOf
 */
export function table(columns, keyOf) {
  const body = h("tbody");
  const titles = columns.map(({ title, style }) => h("th", { class: style, scope: "col" }, title));
  const grid = h("table", { hidden: true }, h("thead", {}, h("tr", {}, ...titles)), body);
  const empty = h("p", { class: "empty" }, "Loading…");
  /** @type {Map<string | number, HTMLTableRowElement>} */
  let lines = new Map();

  /**
   * @param {T[]} rows
   * @param {Child[]} ifEmpty
   */
  function fill(rows, ...ifEmpty) {
    const before = lines;
    lines = new Map();
    rows.forEach((row, index) => {
      const line = before.get(keyOf(row, index)) ?? blankLine(columns);
      columns.forEach(({ cell }, at) => show(line.cells[at], ...[cell(row)].flat()));
      lines.set(keyOf(row, index), line);
    });
    arrange(body, [...lines.values()]);
    grid.hidden = rows.length === 0;
    empty.hidden = rows.length > 0;
    show(empty, ...ifEmpty);
  }

  return { element: h("div", {}, grid, empty), fill };
}

/** @param {{title: string, style?: string}[]} columns */
function blankLine(columns) {
  return h("tr", {}, ...columns.map(({ title, style }) => h("td", { class: style, "data-label": title })));
}

/**
 * @param {HTMLElement} body
 * @param {HTMLElement[]} lines
 */
function arrange(body, lines) {
  if (lines.length === body.children.length && lines.every((line, index) => body.children[index] === line)) {
    return;
  }
  const focused = document.activeElement;
  body.replaceChildren(...lines);
  if (focused instanceof HTMLElement && body.contains(focused)) {
    focused.focus({ preventScroll: true });
  }
}
