// Stored alerts, newest first, a page at a time. The first page follows new ones.

/** @import {AlertLine, Frame, Parameters} from "../types.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { alertTable } from "./alert-table.js";
import { failureNotice } from "./layout.js";
import { pager } from "./pager.js";

/**
 * @param {Parameters} filter
 * @param {number} pageSize
 * @param {boolean} namesQueries
 */
export function alertHistory(filter, pageSize, namesQueries) {
  const rows = alertTable(namesQueries);
  const failure = failureNotice();
  const pages = pager(load);
  /** @type {(number | null)[]} The sequence number below which each page starts. */
  const starts = [null];
  let shownPage = 1;
  let shownThrough = -1;
  let requests = 0;

  /** @param {number} page */
  function load(page) {
    const request = ++requests;
    shownPage = page;
    return failure.attempt(async () => {
      /** @type {AlertLine[]} */
      const found = await call("GET", "dashboard/alerts", { ...filter, before: starts[page - 1], limit: pageSize + 1 });
      if (request === requests) {
        starts[page] = found[pageSize - 1]?.alert.sequence;
        rows.fill(found.slice(0, pageSize), "No alerts.");
        pages.showPage(page, found.length > pageSize, `Page ${page}`);
      }
    });
  }

  /** @param {Frame<unknown>} frame */
  function follow({ lastAlertSequence }) {
    if (shownPage === 1 && (lastAlertSequence !== shownThrough || !failure.element.hidden)) {
      shownThrough = lastAlertSequence;
      load(1);
    }
  }

  /** @param {Parameters} other */
  function narrow(other) {
    filter = other;
    load(1);
  }

  load(1);
  return { element: h("div", {}, failure.element, rows.element, pages.element), follow, narrow };
}
